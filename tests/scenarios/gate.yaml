name: a preset that mounts the gate loses the loader and keeps /name, through preset switches
skills: [home/skills/flat, home/skills/set/nested]
presets: { gated: { gate: true } }
steps:
  - { in: a, preset: gated, model: [], user: [flat, nested], tools: { skill: false } }
  - { in: a, tool: skill, args: { name: flat }, refused: skill }
  - { in: b, model: [flat, nested], tools: { skill: true } }
  - { in: a, preset: standard, model: [flat, nested], tools: { skill: true } }
  - { in: b, preset: gated, model: [], tools: { skill: false } }
  - { in: b, say: hello, turn: end }
  - { in: child, parent: b, model: [], user: [flat, nested], tools: { skill: false } }
---
name: the gate follows the settings, for agents that exist already
skills: [home/skills/flat]
groups: { Empty: [] }
steps:
  - { in: a, model: [flat] }
  - { in: b, preset: ptc, model: [flat] }
  - { in: b, settings: { skill-gate: { presets: ptc } }, model: [], user: [flat] }
  - { in: a, model: [flat] }
  - { in: a, settings: { skill-gate: { presets: ["*"] } }, model: [] }
  - in: a
    rpc: skillbox/configure
    args: { section: skill-gate, values: { tools: [skillgroup_create, no_such_tool] } }
    model: [flat]
    tools: { skill: true, skillgroup_create: false, skillgroup_list: true }
  - { in: a, settings: {}, tools: { skillgroup_create: true } }
---
name: the gate does nothing where there is no loader
skills: [home/skills/set/nested]
settings: { skill-gate: { presets: ["*"] } }
steps:
  - { in: a, preset: minimal, model: [], tools: { skill: false }, problems: [] }
