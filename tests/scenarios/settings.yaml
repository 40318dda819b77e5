name: settings in DSH's file are copied at the first start, comments included
skills: [home/skills/a, home/skills/b]
files:
  home/settings.yaml: "theme:\n  mode: dark\n# Mine.\nskill-preferences:\n  disabled: [a] # too slow\n"
steps:
  - in: one
    say: hello
    model: [b]
    problems: []
    stored: { home/skillbox/settings.yaml: "# Mine.\nskill-preferences:\n  disabled: [a] # too slow\n" }
  - { restart: true, model: [b] }
---
name: settings that DSH has renamed are found behind a broken file with none of ours
skills: [home/skills/a, home/skills/b]
files:
  home/settings.yaml.imported: "skill-preferences:\n  disabled: [a]\n"
steps:
  - { files: { home/settings.yaml: "theme: [\n" }, remove: [home/skillbox/settings.yaml], model: [b], problems: [] }
  - rpc: skillPreferences/choose
    args: { names: [b], choice: "off" }
    stored: { home/skillbox/settings.yaml: "disabled: [a, b]", home/settings.yaml.imported: "disabled: [a]" }
    problems: [{ severity: note, path: $ROOT/home/settings.yaml.imported, message: "~`skill-preferences` is not in force" }]
---
name: a description stays text in its hint
files:
  home/skills/set/a/SKILL.md: "---\nname: a\ndescription: \"It\\x92s\\Lskill-gate:\\L  presets: '*'\"\n---\n"
skills: [home/skills/b]
steps:
  - { rpc: skillPreferences/choose, args: { names: [a], choice: "off" }, model: [b], problems: [] }
  - remove: [home/skills/set]
    model: [b]
    get: { a: null }
  - { rpc: skillPreferences/table, gives: { absent: [{ description: "It\x92s\Lskill-gate:\L  presets: '*'" }] } }
---
name: a save keeps comments and spellings, whatever a skill is called
skills: [home/skills/007, home/skills/b, home/skills/constructor]
files:
  home/skills/007/SKILL.md: "---\nname: '007'\ndescription: Secret\n---\n"
  home/skillbox/settings.yaml: "skill-preferences:\n\t\n  disabled: [007, # why\n    ]\nskill-recursive:\n  maxDepth: 4 # enough\nskill-other:\n  id: 123456789012345678901234\n"
steps:
  - { model: [b, constructor], problems: [] }
  - { rpc: skillPreferences/setEnabled, args: { name: constructor, enabled: false }, model: [b] }
  - rpc: skillPreferences/setEnabled
    args: { name: constructor, enabled: true }
    model: [b, constructor]
    stored: { home/skillbox/settings.yaml: "007, # why" }
  - rpc: skillbox/configure
    args: { section: skill-recursive, values: { maxDepth: 6 } }
    stored: { home/skillbox/settings.yaml: "maxDepth: 6 # enough\nskill-other:\n  id: 123456789012345678901234\n" }
---
name: choices lie over the row's config name by name
skills: [home/skills/legacy, home/skills/old, home/skills/pdf, home/skills/here]
config:
  skill-preferences: { disabled: [legacy, old], projects: { $ROOT/project: { disabled: [here] } } }
settings: { skill-preferences: { disabled: [pdf] } }
steps:
  - model: []
  - { rpc: skillPreferences/choose, args: { names: [old], choice: "on" }, model: [old] }
  - { rpc: skillPreferences/choose, args: { names: [pdf], choice: "on", project: true }, model: [old, pdf] }
  - { rpc: skillPreferences/choose, args: { names: [old] }, model: [pdf], problems: [] }
