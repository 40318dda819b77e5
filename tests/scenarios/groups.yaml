name: modes replace one another, overlays add up, and each conversation has its own selection
skills: [home/skills/paper, home/skills/set/chart, home/skills/set/stock, home/skills/git, home/skills/free]
groups: { Research!: [paper, chart], Trading!: [stock, chart], Daily tools: [git] }
steps:
  - { in: a, model: [free], user: [chart, free, git, paper, stock] }
  - { in: a, command: /skillset research, gives: [Turned Research on., "sees 3 of 5 skills (2 masked)", appends], model: [chart, free, paper] }
  - { in: a, command: /skillset add daily  TOOLS, model: [chart, free, git, paper] }
  - { in: a, command: /skillset Trading, gives: [in place of Research], model: [chart, free, git, stock] }
  - { in: b, model: [free] }
  - { in: a, command: /skillset rm Daily tools, model: [chart, free, stock] }
  - { in: a, command: /skillset, gives: ["* Trading (mode, 2 skills", "- Daily tools (overlay", Usage] }
  - { in: a, command: /skillset Tradng, refused: "Did you mean \"Trading\"? The groups are: Research, Trading, Daily tools." }
  - { in: a, command: /skillset add, refused: needs a group }
  - { in: a, say: hello, turn: end }
  - { in: a, restart: true, model: [chart, free, stock] }
---
name: a mask overrides neither preferences nor the author
skills: [home/skills/pdf]
files: { home/skills/set/inner/SKILL.md: "---\nname: inner\ndescription: I\nuser-invocable: false\n---\n" }
settings: { skill-preferences: { disabled: [pdf] } }
groups: { G: [pdf, inner] }
steps:
  - { in: a, model: [], user: [] }
  - { in: a, command: /skillset G, model: [inner], user: [] }
---
name: the default policy `none` hides the skills that are in no group
skills: [home/skills/free, home/skills/set/member]
steps:
  - { in: a, rpc: skillGroups/setPolicy, args: { defaultPolicy: none }, model: [], user: [free, member] }
  - { in: a, rpc: skillGroups/saveGroup, args: { group: { name: G, members: [member] } } }
  - in: a
    rpc: skillGroups/apply
    args: { group: G }
    gives: { maskedCount: 1, effective: [{ name: free, visible: false, reason: policy-none }, { reason: active, group: G }] }
    model: [member]
---
name: a masked skill loads its own project's current body
skills: [one/.dsh/skills/deploy, two/.dsh/skills/set/deploy]
groups: { Ops: [deploy] }
steps:
  - { in: a, cwd: one, model: [], get: { deploy: { content: Body of one/.dsh/skills/deploy, provider: skill-groups } } }
  - { in: b, cwd: two, get: { deploy: { content: Body of two/.dsh/skills/set/deploy } } }
  - { in: a, get: { deploy: { content: Body of one/.dsh/skills/deploy } } }
  - in: a
    files: { one/.dsh/skills/deploy/SKILL.md: "---\nname: deploy\ndescription: About deploy\n---\nEdited\n" }
    get: { deploy: { content: Edited } }
---
name: patterns and folders keep a group whole as it grows
skills: [home/skills/azure-ai, home/skills/vault, home/skills/vault/skills/canvas, home/skills/vault-two/other]
groups: { Cloud: [azure-*], Notes: ["folder:vault/"] }
steps:
  - { in: a, model: [other] }
  - { in: a, skills: [home/skills/set/azure-sql, agents/skills/vault/bases], user: [azure-ai, azure-sql, bases, canvas, other, vault], model: [other] }
  - { in: a, command: /skillset Notes, model: [bases, canvas, other, vault] }
  - { rpc: skillGroups/setMembers, args: { group: Notes, add: ["../x"] }, refused: is not a skill's name }
  - { rpc: skillGroups/setMembers, args: { group: Notes, remove: [canvas] }, refused: can only be removed whole }
---
name: everything off and back to the default are different acts, and deleting a group confuses neither
skills: [home/skills/a, home/skills/b, home/skills/c]
groups: { A: [a], B: [b], C: [c] }
steps:
  - { rpc: skillGroups/toggle, args: { group: A, enabled: true }, gives: { message: Turned A on by default. } }
  - { in: one, model: [a] }
  - { in: one, command: /skillset off, gives: [Turned every group off], model: [] }
  - { in: one, rpc: skillGroups/deleteGroup, args: { id: C }, model: [c] }
  - { rpc: skillGroups/toggle, args: { group: B, enabled: true } }
  - { in: one, model: [c] }
  - { in: one, command: /skillset default, gives: ["back to your default selection: A, B"], model: [a, b, c] }
  - { rpc: skillGroups/clear, gives: { message: Turned every group off by default. } }
  - { in: one, model: [c] }
---
name: a switch for one turn gives back what was there, also after an abort or a toggle
skills: [home/skills/g, home/skills/h, home/skills/k]
groups: { G!: [g], H!: [h], K: [k] }
steps:
  - { in: a, command: /skillset G }
  - { in: a, command: /skillset H --for-turn, gives: ["for one turn, in place of G"], model: [h] }
  - { in: a, say: first, model: [h] }
  - { in: a, turn: end, model: [g] }
  - { in: a, command: /skillset --for-turn H }
  - { in: a, say: second, tool: skillgroup_toggle, args: { group: K, enabled: true }, model: [h, k] }
  - { in: a, turn: abort, model: [g, k] }
  - { in: a, command: /skillset H --for-turn }
  - { in: a, say: the host stops in this turn, model: [h, k] }
  - { in: a, restart: true, say: third, model: [g, k], turn: end }
---
name: a fork starts with its parent's selection, and then goes its own way
skills: [home/skills/g, home/skills/h]
groups: { G!: [g], H!: [h] }
steps:
  - { in: parent, command: /skillset G, say: hello, turn: end }
  - { in: child, parent: parent, model: [g] }
  - { in: parent, command: /skillset H, model: [h] }
  - { in: child, model: [g] }
  - { in: child, restart: true, model: [g] }
---
name: undo stays inside its conversation, and also covers edits, deletes and imports
skills: [home/skills/g, home/skills/h, home/skills/k]
groups: { G: [g], H: [h], K: [k] }
steps:
  - { in: a, command: /skillset G }
  - { in: b, command: /skillset H }
  - { in: b, command: /skillset K }
  - { in: a, command: /skillset undo, gives: ["Undid: Turned G on."], model: [] }
  - { in: a, command: /skillset undo, gives: [no switch to undo] }
  - { in: b, model: [h, k] }
  - { rpc: skillGroups/saveRule, args: { rule: { group: H, match: { keywords: [word] } } } }
  - { rpc: skillGroups/saveGroup, args: { group: { id: G, name: Renamed, members: [g, h] } } }
  - { rpc: skillGroups/reorder, args: { ids: [K, H, G] } }
  - { rpc: skillGroups/deleteGroup, args: { id: H }, gives: { state: { rules: [] } } }
  - { in: b, rpc: skillGroups/import, args: { groups: [{ name: Only, members: [k] }] }, model: [g, h] }
  - { in: b, rpc: skillGroups/undo, gives: { message: "~Undid: Imported" }, model: [k] }
  - { in: b, rpc: skillGroups/undo, gives: { state: { groups: [{ id: K }, { id: H }, { id: G }], rules: [{ group: H }] } }, model: [h, k] }
  - { rpc: skillGroups/undo }
  - { rpc: skillGroups/undo, gives: { state: { groups: [{ name: G, members: [g] }, { id: H }, { id: K }] } } }
  - { rpc: skillGroups/undo, gives: { state: { rules: [] }, undo: null } }
  - { in: b, rpc: skillGroups/undo, gives: { message: "Undid: Turned K on." }, model: [h] }
---
name: rules only activate, a keyword acts in its own step, and an explicit choice wins
skills: [home/skills/base, home/skills/paper, home/skills/stock, home/skills/shell, home/skills/zen]
groups: { Base: [base], Research: [paper], Trading!: [stock], Code: [shell], Zen!: [zen] }
steps:
  - { rpc: skillGroups/toggle, args: { group: Base, enabled: true } }
  - { rpc: skillGroups/saveRule, args: { rule: { group: Research, match: { workspace: PAPERS } } } }
  - { rpc: skillGroups/saveRule, args: { rule: { group: Code, match: { preset: ptc } } } }
  - { rpc: skillGroups/saveRule, args: { rule: { group: Trading, match: { preset: standard, keywords: [backtest, 回测] } } } }
  - { rpc: skillGroups/saveRule, args: { rule: { group: Zen, match: { keywords: [" "] } } }, refused: needs a workspace }
  - { in: a, cwd: my-papers, model: [base, paper] }
  - { in: a, say: 请帮我回测, model: [base, paper, stock], turn: end }
  - { in: a, command: /skillset rm Trading, model: [base, paper] }
  - { in: a, say: one more BackTest, turn: end, model: [base, paper] }
  - { in: b, preset: ptc, model: [base, shell] }
  - { in: b, say: backtest, turn: end, model: [base, shell] }
  - { in: c, command: /skillset Zen }
  - { in: c, say: backtest, turn: end, model: [base, zen] }
  - { in: d, cwd: my-papers, command: /skillset off }
  - { in: d, say: backtest, turn: end, model: [] }
---
name: the model's tools switch and edit groups, but destroy none and bring back nothing
skills: [home/skills/a, home/skills/b, home/skills/gone, home/skills/quiet]
settings: { skill-preferences: { disabled: [gone], manual: [quiet] }, skill-groups: { tools: true } }
steps:
  - { in: one, say: hello, approve: true, tool: skillgroup_create, args: { name: Work, members: [a, gone, quiet], note: For work }, gives: [Created Work], model: [b] }
  - { in: one, tool: skillgroup_current, gives: ["Masked: a."] }
  - { in: one, tool: skillgroup_create, args: { name: work }, refused: already }
  - { in: one, tool: skillgroup_set_members, args: { group: Work, set: [] }, refused: at least one member }
  - { in: one, tool: skillgroup_set_members, args: { group: Work, add: [b], remove: [a] }, refused: exactly one }
  - { in: one, tool: skillgroup_toggle, args: { group: Work, enabled: "yes" }, refused: expected a boolean }
  - { in: one, tool: skillgroup_apply, args: { group: Work, force: true }, refused: unknown field }
  - { in: one, tool: skillgroup_apply, args: { group: work }, gives: ["Groups on: Work"], model: [a, b], user: [a, b, quiet] }
  - { in: one, tool: skillgroup_list, gives: ["* Work (overlay, 3 skills", For work] }
  - { in: one, approve: true, tool: skillgroup_set_members, args: { group: Work, add: [b] } }
  - { in: one, tool: skillgroup_clear, gives: [default selection], model: [] }
  - { in: one, settings: { skill-groups: { tools: false } }, tools: { skillgroup_list: false, skill: true } }
---
name: the cost is exactly the lines that the model gets
files:
  home/skills/a/SKILL.md: "---\nname: a\ndescription: \"x  <y>\\n& z\"\n---\n"
  home/skills/set/b/SKILL.md: "---\nname: b\ndescription: 十个汉字十个汉字十个\n---\n"
  home/skills/c/SKILL.md: "---\nname: c\ndescription: Never listed\ndisable-model-invocation: true\n---\n"
groups: { G: [b, c] }
steps:
  # "- `a`: x &lt;y&gt; &amp; z" and a newline are 27 characters; b's line has 18.
  - in: one
    rpc: skillGroups/state
    gives: { catalogChars: 27, visibleCount: 1, maskedCount: 1, previews: [{ skillCount: 2, catalogChars: 45, own: { catalogChars: 18, catalogTokens: 8 } }] }
  - { in: one, rpc: skillGroups/apply, args: { group: G }, gives: { catalogChars: 45 } }
---
name: the two switches of the web page are stored, and an export imports whole
groups: { A!: [a], B: ["folder:b"] }
steps:
  - { rpc: skillGroups/setUi, args: { composerChip: false } }
  - { restart: true, rpc: skillGroups/state, gives: { state: { ui: { sidebarEntry: true, composerChip: false } } } }
  - rpc: skillGroups/export
    gives: &exported { groups: [{ id: A, name: A, kind: exclusive, members: [a] }, { id: B, name: B, members: ["folder:b"] }], rules: [] }
  - { rpc: skillGroups/import, args: { text: "{\"skills\": []}" }, refused: missing field `groups` }
  - rpc: skillGroups/import
    args: { groups: [{ id: g-1, name: Old, members: [x], note: "" }, { name: Old }], rules: [{ group: Old, match: { workspace: w } }, { group: Nobody }] }
    gives: { message: ~Skipped 2, state: { groups: [{ kind: additive }], rules: [{ group: g-1 }] } }
  - { rpc: skillGroups/import, args: *exported, gives: { state: *exported } }
---
name: a conversation keeps the default that it began with, and hands on what its rules turned on
skills: [home/skills/g, home/skills/h, home/skills/r]
groups: { G!: [g], H!: [h], R: [r] }
steps:
  - { rpc: skillGroups/toggle, args: { group: G, enabled: true } }
  - { rpc: skillGroups/saveRule, args: { rule: { group: R, match: { workspace: project } } } }
  - { in: old, say: hello, turn: end, model: [g, r] }
  - { rpc: skillGroups/import, args: { groups: [{ id: other, name: G, kind: mode, members: [g] }, { name: H, kind: mode, members: [h] }, { name: R, members: [r] }], rules: [] }, model: [g] }
  - { rpc: skillGroups/toggle, args: { group: H, enabled: true } }
  - { in: new, model: [h] }
  - { in: old, restart: true, model: [g, r] }
  - { in: child, parent: old, model: [g, r] }
  - { in: old, rpc: skillGroups/clear, gives: { selection: { isDefault: true } }, model: [h] }
---
name: a rule never brings in a second mode
skills: [home/skills/g, home/skills/h]
groups: { G!: [g], H!: [h] }
steps:
  - { rpc: skillGroups/saveRule, args: { rule: { group: G, match: { workspace: project } } } }
  - { rpc: skillGroups/saveRule, args: { rule: { group: H, match: { keywords: [help] } } } }
  - { in: a, say: help, turn: end, model: [g] }
  - { in: b, cwd: elsewhere, say: help, turn: end, model: [h] }
---
name: an undo takes back one step of its own scope, and leaves a switch for one turn alone
skills: [home/skills/g, home/skills/h]
groups: { G: [g], H: [h] }
steps:
  - { rpc: skillGroups/toggle, args: { group: G, enabled: true } }
  - { in: a, rpc: skillGroups/undo, gives: { message: There is nothing to undo. }, model: [g] }
  - { in: a, command: /skillset H --for-turn }
  - { in: a, command: /skillset rm G, model: [h] }
  - { in: a, command: /skillset undo, model: [g, h] }
  - { rpc: skillGroups/setMembers, args: { group: G, add: ["folder:/absolute"] }, refused: in a skill root }
---
name: one mode at a time holds after an edit and after an undo
skills: [home/skills/a, home/skills/b, home/skills/c]
groups: { A: [a], B: [b], C!: [c] }
steps:
  - { in: one, command: /skillset A }
  - { in: one, command: /skillset B, model: [a, b] }
  - { rpc: skillGroups/saveGroup, args: { group: { id: A, kind: exclusive } } }
  - { in: one, rpc: skillGroups/saveGroup, args: { group: { id: B, kind: exclusive } }, model: [b] }
  - { in: one, command: /skillset C, model: [c] }
  - { rpc: skillGroups/deleteGroup, args: { id: C } }
  - { in: one, command: /skillset A }
  - { in: two, rpc: skillGroups/undo }
  - { in: one, rpc: skillGroups/state, gives: { selection: { activeIds: [A] } }, model: [a] }
---
name: an undo leaves alone what was switched later, by default or by a keyword
skills: [home/skills/a, home/skills/b, home/skills/k]
groups: { A: [a], B: [b], K: [k] }
steps:
  - { rpc: skillGroups/saveRule, args: { rule: { group: K, match: { keywords: [helm] } } } }
  - { rpc: skillGroups/toggle, args: { group: A, enabled: true } }
  - { rpc: skillGroups/deleteGroup, args: { id: A } }
  - { rpc: skillGroups/toggle, args: { group: B, enabled: true } }
  - { in: one, rpc: skillGroups/undo, gives: { message: "Undid: Deleted A." }, model: [a, b] }
  - { rpc: skillGroups/undo, gives: { message: "Undid: Turned B on by default." }, model: [a] }
  - { in: one, command: /skillset B }
  - { in: one, say: I am overwhelmed, turn: end, model: [a, b] }
  - { in: one, say: "Fix the Helm chart", turn: end, model: [a, b, k] }
  - { in: one, command: /skillset undo, model: [a, k] }
---
name: a switch for one turn that is typed during a turn lasts through the next
skills: [home/skills/g]
groups: { G: [g] }
steps:
  - { in: a, say: first, command: /skillset G --for-turn }
  - { in: a, turn: end, model: [g] }
  - { in: a, say: second, model: [g] }
  - { in: a, turn: end, model: [] }
---
name: a conversation that began before any group existed follows no later default
skills: [home/skills/g]
steps:
  - { in: old, say: hello, turn: end, model: [g] }
  - { rpc: skillGroups/saveGroup, args: { group: { name: G, members: [g] } } }
  - { rpc: skillGroups/toggle, args: { group: G, enabled: true }, model: [g] }
  - { in: old, rpc: skillGroups/state, gives: { selection: { activeIds: [] } }, model: [] }
---
name: an export carries the defaults, and an import checks what the editor checks
skills: [home/skills/a, home/skills/b, home/skills/free]
groups: { A: [a], B: [b] }
steps:
  - { rpc: skillGroups/toggle, args: { group: A, enabled: true } }
  - { rpc: skillGroups/setPolicy, args: { defaultPolicy: none }, model: [a] }
  - rpc: skillGroups/export
    gives: &exported { groups: [{ id: A, name: A, members: [a] }, { id: B, name: B, members: [b] }], active: { activeIds: [A] }, defaultPolicy: none }
  - { rpc: skillGroups/import, args: { groups: [], defaultPolicy: all }, model: [a, b, free] }
  - { rpc: skillGroups/import, args: *exported, model: [a] }
  - { rpc: skillGroups/import, args: { groups: [{ name: C, members: ["../x"] }] }, refused: is not a skill's name }
  - { rpc: skillGroups/import, args: { groups: [{ name: "C\e[2J" }] }, refused: one line }
  - rpc: skillGroups/import
    args: { merge: true, groups: [{ name: a, members: [b] }, { id: B, name: Default, members: [FREE] }], active: { activeIds: [B] }, defaultPolicy: all }
    gives: { message: ~Kept your own, state: { defaultPolicy: none, groups: [{ members: [a] }, { name: B }, { name: Default skills, members: [free] }] } }
    model: [a, free]
---
name: a group cannot take a name that means something else to /skillset, and an older one is explained
skills: [home/skills/a]
groups: { "Off": [a] }
steps:
  - { rpc: skillGroups/saveGroup, args: { group: { name: Default } }, refused: a meaning of its own }
  - { rpc: skillGroups/saveGroup, args: { group: { id: "Off", note: Kept } }, problems: [{ code: reserved-name }] }
  - { in: one, command: /skillset add Off, model: [a] }
---
name: the group tools come with the first group, and only to an agent that has the loader
skills: [home/skills/a]
presets: { gated: { gate: true } }
steps:
  - { in: one, tools: { skill: true, skillgroup_list: false } }
  - { in: one, rpc: skillGroups/saveGroup, args: { group: { name: G } }, tools: { skillgroup_list: true } }
  - { in: two, preset: gated, tools: { skillgroup_list: false } }
  - { in: three, preset: minimal, tools: { skillgroup_list: false } }
---
name: the model needs the user's approval for what reaches other conversations
skills: [home/skills/a, home/skills/b]
groups: { G: [a] }
steps:
  - { in: one, say: hello, tool: skillgroup_create, args: { name: all of it, members: ["*"] }, refused: "skillbox group create 'all of it' '*'" }
  - { in: one, tool: skillgroup_set_members, args: { group: G, remove: [a] }, refused: skillbox group remove G a }
  - { in: one, tool: skillgroup_set_members, args: { group: G, set: [b] }, refused: skillbox group add G b && skillbox group remove G a }
  - { in: one, tool: skillgroup_create, args: { name: Empty }, gives: [Created Empty] }
  - { in: one, tool: skillgroup_apply, args: { group: G }, model: [a, b] }
  - { in: two, model: [b] }
  - { in: one, approve: true, tool: skillgroup_set_members, args: { group: G, set: [b] } }
  - { in: two, model: [a] }
