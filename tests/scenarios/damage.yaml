name: a typo in the settings and a restart turn nothing on
skills: [home/skills/legacy, home/skills/b]
settings: { skill-preferences: { disabled: [legacy] } }
steps:
  - { in: one, user: [b], stored: { home/skillbox/last-good/settings.yaml: legacy } }
  - files: { home/skillbox/settings.yaml: "skill-preferences:\n  disabled: [legacy\n" }
    problems: [{ severity: error, code: setting, line: 2, message: ~the last good settings hold }]
  - { in: two, restart: true, say: hello, model: [b], user: [b] }
  - { files: { home/skillbox/settings.yaml: "" }, problems: [{ message: ~it has become empty }], user: [b] }
  - { files: { home/skillbox/settings.yaml: "{}" }, problems: [], model: [b, legacy] }
---
name: with damaged settings and no good copy, the model gets no skills
skills: [home/skills/a, home/skills/set/b]
files: { home/skillbox/settings.yaml: "skill-preferences:\ndisabled: [a]\n" }
steps:
  - in: one
    say: hello
    model: []
    problems: [{ severity: error, line: 2, message: "~`disabled` is not indented", mend: ~by two spaces }]
  - { rpc: skillPreferences/why, args: { name: b }, gives: { skill: { state: unjudged } } }
  - { rpc: skillbox/configure, args: { section: skill-gate, values: { presets: [x] } }, refused: at line 2 }
  - { in: one, files: { home/skillbox/settings.yaml: "skill-preferences:\n  disabled: [a]\n" }, model: [b], problems: [] }
---
name: stored groups that were cut short give way to their last good copy
skills: [home/skills/a, home/skills/b]
groups: { A: [a] }
steps:
  - { model: [b], stored: { home/skillbox/last-good/skill-groups/state.json: members } }
  - { files: { home/skill-groups/state.json: "{\"version\":3,\"gro" }, problems: [{ message: ~the last good groups hold }] }
  - { in: one, restart: true, say: hello, model: [b], problems: [{ message: ~the last good groups hold }] }
---
name: with damaged groups and no good copy, the model gets no skills
skills: [home/skills/a, home/skills/b]
files: { home/skill-groups/state.json: "{\"version\":3,\"gro" }
steps:
  - { in: one, say: hello, model: [], user: [a, b], problems: [{ code: state, message: ~the model gets no skills }] }
  - { in: one, rpc: skillGroups/reset, model: [a, b], problems: [] }
---
name: a conversation's record that was cut short never falls back to the default selection
skills: [home/skills/a, home/skills/b, home/skills/free]
groups: { A!: [a], B!: [b] }
files: { home/skill-groups/sessions/no-copy.json: "{\"version\":1,\"act" }
steps:
  - { rpc: skillGroups/apply, args: { group: A }, model: [a, free] }
  - { in: one, command: /skillset B, model: [b, free] }
  - in: one
    files: { home/skill-groups/sessions/one.json: "{\"version\":1,\"act" }
    problems: [{ code: state, message: ~its last good copy holds }]
  - { in: one, restart: true, say: hello, model: [b, free] }
  - { in: one, turn: end, command: /skillset A, refused: cannot be used, stored: { home/skill-groups/sessions/one.json: "\"act" } }
  - { in: no-copy, say: hello, model: [free], problems: [{ code: state, message: ~every group is off }] }
  - { in: no-copy, turn: end }
  - { in: fork, parent: no-copy, model: [free] }
