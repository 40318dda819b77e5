name: version 2 of the stored groups opens whole, and a change loses none of it
skills: [home/skills/letters, home/skills/sums, home/skills/maps]
files:
  home/skill-groups/state.json: |
    {
      "version": 2,
      "groups": [
        { "id": "g-aaaaaa", "name": "Writing", "members": ["letters"], "note": "Mail" },
        { "id": "g-bbbbbb", "name": "算术", "members": ["sums"], "note": "", "colour": "red" },
        { "name": "Travel", "members": ["maps"] }
      ],
      "active": { "activeIds": ["g-aaaaaa"] },
      "sessions": {
        "both": { "activeIds": ["g-aaaaaa", "g-bbbbbb"] },
        "briefly": { "activeIds": ["g-bbbbbb", "g-3"], "untilTurn": 4 },
        "none": { "activeIds": [] }
      },
      "rules": [{ "id": "r-cccccc", "group": "g-3", "match": { "workspace": "trips", "preset": "", "keywords": [] } }],
      "history": [{ "at": 1700000000000, "action": "activate", "group": "g-aaaaaa", "before": [] }],
      "ui": { "sidebarEntry": false, "composerChip": true },
      "defaultPolicy": "none"
    }
steps:
  - { in: new, cwd: trips, model: [letters, maps] }
  - { in: none, cwd: trips, model: [] }
  - { in: briefly, say: hello, model: [maps, sums] }
  - { in: briefly, turn: end, model: [sums] }
  - rpc: skillGroups/saveGroup
    args: { group: { name: More } }
    gives: { state: { groups: [{ note: Mail, kind: additive }, {}, { id: g-3 }, {}], ui: { sidebarEntry: false }, defaultPolicy: none } }
    stored: { home/skill-groups/state.json: "\"colour\": \"red\"" }
  - { in: both, restart: true, model: [letters, sums], stored: { home/skill-groups/state.json: "1700000000000" } }
---
name: version 1 keeps its kinds and its selections
skills: [home/skills/a, home/skills/b, home/skills/c]
files:
  home/skill-groups/state.json: |
    {
      "version": 1,
      "groups": [
        { "id": "a", "name": "A", "kind": "exclusive", "enabled": true, "members": ["a"] },
        { "id": "b", "name": "B", "kind": "exclusive", "members": ["b"] },
        { "id": "c", "name": "C", "kind": "additive", "members": ["c"] }
      ],
      "active": { "exclusive": "a", "additive": ["c"] },
      "sessions": { "old": { "exclusive": null, "additive": ["c"] } }
    }
steps:
  - { in: old, model: [c] }
  - { in: new, model: [a, c] }
  - { in: new, command: /skillset B, model: [b, c] }
---
name: a corrupt file is never overwritten, until a reset that keeps a copy
skills: [home/skills/a, home/skills/b]
groups: { A: [a] }
steps:
  - { in: one, model: [b] }
  - in: one
    files: { home/skill-groups/state.json: "{\n  \"groups\": [\n    { \"name\": \"A\" },\n  ]\n}\n" }
    problems: [{ severity: error, code: state, line: 4, mend: ~skillbox group reset }]
    model: [b]
  - { in: one, command: /skillset off, refused: "state.json:4", stored: { home/skill-groups/state.json: "},\n  ]" } }
  - { rpc: skillGroups/saveGroup, args: { group: { name: B } }, refused: "state.json:4" }
  - { rpc: skillGroups/export, refused: cannot be used }
  - { in: two, restart: true, command: /skillset, gives: ["state.json:4 cannot be used"], model: [b] }
  - { rpc: skillGroups/reset, gives: { message: ~copy, fault: null }, problems: [] }
  - { rpc: skillGroups/reset, refused: in order }
---
name: a file from a newer version is never overwritten
files: { home/skill-groups/state.json: "{ \"version\": 99, \"groups\": { \"new\": \"shape\" } }" }
steps:
  - { rpc: skillGroups/saveGroup, args: { group: { name: B } }, refused: version 99, stored: { home/skill-groups/state.json: shape } }
---
name: a switch leaves the shared file alone, and a conversation's own file is not overwritten when corrupt
skills: [home/skills/a]
groups: { A: [a] }
steps:
  - in: one
    command: /skillset A
    stored: { home/skill-groups/sessions/one.json: activeIds, home/skill-groups/state.json: "{\"version\":3,\"groups\"" }
  - { in: one, files: { home/skill-groups/sessions/one.json: "{ oops" }, model: [a], problems: [{ code: state }] }
  - { in: one, command: /skillset off, refused: cannot be used, stored: { home/skill-groups/sessions/one.json: oops } }
---
name: one odd value does not spoil the file
skills: [home/skills/a, home/skills/b, home/skills/free]
files:
  home/skill-groups/state.json: |
    {
      "version": "2",
      "groups": [{ "name": "A", "kind": "Mode", "members": "a" }, { "name": "B", "kind": null, "members": ["b"] }],
      "active": ["g-1"],
      "rules": [{ "group": "g-2", "match": null }],
      "ui": { "sidebarEntry": "false" },
      "defaultPolicy": "None"
    }
steps:
  - { rpc: skillGroups/state, gives: { fault: null, state: { groups: [{ kind: exclusive }, { kind: additive }], ui: { sidebarEntry: false } } }, model: [a] }
