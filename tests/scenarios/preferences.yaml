name: a skill turned off in mid-turn is refused on every route, and comes back
skills: [home/skills/flat, home/skills/set/nested, home/skills/other]
steps:
  - { in: a, say: hello, model: [flat, nested, other] }
  - in: a
    rpc: skillPreferences/setEnabled
    args: { change: { name: flat, enabled: false } }
    gives:
      skills:
        - { name: flat, description: About flat, source: user-dsh, provider: skill-preferences, disabled: true, modelInvocable: false, userInvocable: false }
        - { name: nested, disabled: false }
        - { name: other, provider: filesystem, modelInvocable: true }
    stored: { home/skillbox/settings.yaml: About flat }
  - { in: a, rpc: skillPreferences/setEnabled, args: { name: nested, enabled: false }, model: [other], user: [other] }
  - { in: a, tool: skill, args: { name: flat }, refused: not available for model invocation }
  - { in: a, tool: skill, args: { name: nested }, refused: not available for model invocation, turn: end }
  - { in: b, preset: ptc, model: [other], user: [other] }
  - { in: a, restart: true, model: [other] }
  - { in: a, rpc: skillPreferences/setEnabled, args: { name: flat, enabled: true }, model: [flat, other] }
  - { rpc: skillPreferences/setEnabled, args: { name: Not A Name, enabled: false }, refused: not a skill name }
  - { rpc: skillPreferences/setEnabled, args: { name: unknown, enabled: false }, refused: no skill }
  - { rpc: skillPreferences/setEnabled, args: { name: unknown, enabled: true } }
  - { rpc: skillPreferences/setEnabled, args: { name: other, enable: false }, refused: unknown field `enable` }
---
name: a choice holds in every layer
settings: { skill-preferences: { disabled: [in-global, in-preset, in-agent] } }
steps:
  - provide: { name: one, layer: global, rank: 0, skills: [in-global, stays] }
  - provide: { name: two, layer: preset, rank: 0, skills: [in-preset] }
  - in: a
    provide: { name: three, layer: agent, rank: 0, skills: [in-agent] }
    model: [stays]
    user: [stays]
    get: { in-agent: { source: three, provider: skill-preferences, content: Body from three } }
---
name: a manual skill keeps /name and its current body, within what its author allows
skills: [home/skills/set/deploy]
files:
  home/skills/hidden/SKILL.md: "---\nname: hidden\ndescription: H\nuser-invocable: false\n---\n"
  home/skills/quiet/SKILL.md: "---\nname: quiet\ndescription: Q\ndisable-model-invocation: true\n---\n"
steps:
  - { rpc: skillPreferences/choose, args: { names: [deploy, hidden], choice: manual }, model: [], user: [deploy, quiet] }
  - files: { home/skills/set/deploy/SKILL.md: "---\nname: deploy\ndescription: About deploy\n---\nNewer\n" }
    get: { deploy: { content: Newer } }
  - rpc: skillPreferences/choose
    args: { names: ["*"], choice: "on" }
    gives: { names: [deploy, hidden, quiet], notes: ["~still does not see `quiet`"] }
    model: [deploy, hidden]
  - { rpc: skillPreferences/choose, args: { names: [azure-*], choice: "off" }, refused: no skill matches }
---
name: settings as people type them hold, and one bad entry spoils only itself
skills: [home/skills/pdf, home/skills/set/docx, home/skills/set/xlsx, home/skills/keep]
settings: { skill-preferences: { disabled: [PDF, "what?!", { a: 1 }, /docx], manual: xlsx } }
steps:
  - model: [keep]
    user: [keep, xlsx]
    rpc: skillPreferences/list
    gives: { skills: [{ name: docx, description: About docx }, { name: keep }, { name: pdf, description: About pdf }, { name: xlsx }] }
    problems: [{ severity: error, message: ~what?! }, { severity: error, message: "~{\"a\":1}" }]
  - rpc: skillPreferences/choose
    args: { names: [pdf], choice: "on" }
    model: [keep, pdf]
    stored: { home/skillbox/settings.yaml: what?! }
  - settings: { skill-preferences: { disabled: "keep, pdf" } }
    model: [docx, xlsx]
    problems: []
  - files: { home/skillbox/settings.yaml: "skill-preferences:\nskill-gate:\n" }
    model: [docx, keep, pdf, xlsx]
  - { restart: true, rpc: skillPreferences/choose, args: { names: [pdf], choice: "off" }, model: [docx, keep, xlsx] }
---
name: a running host keeps the last good settings, and never overwrites a broken file
skills: [home/skills/a, home/skills/b]
settings: { skill-preferences: { disabled: [a] } }
steps:
  - model: [b]
  - files: { home/skillbox/settings.yaml: "skill-preferences:\n  disabled: [a\n" }
    model: [b]
    problems: [{ severity: error, message: ~line }]
  - rpc: skillPreferences/choose
    args: { names: [b], choice: "off" }
    refused: settings.yaml
    stored: { home/skillbox/settings.yaml: "[a\n" }
  - settings: { skill-preferences: { disabled: [b] } }
    model: [a]
    problems: []
---
name: the row's config is the base, and the user's choice goes over it
skills: [home/skills/a, home/skills/b]
config: { skill-preferences: { disabled: [a] } }
steps:
  - model: [b]
  - { rpc: skillPreferences/choose, args: { names: [a], choice: "on" }, model: [a, b] }
---
name: a choice outlives its skill, which leaves no row behind
skills: [home/skills/set/pdf, home/skills/stays]
steps:
  - { rpc: skillPreferences/choose, args: { names: [pdf], choice: "off" } }
  - remove: [home/skills/set]
    get: { pdf: null }
    problems: [{ severity: warning, code: unknown-name, skill: pdf }]
  - rpc: skillPreferences/table
    gives: { skills: [{ name: stays }], absent: [{ name: pdf, choice: "off", description: About pdf, source: user-dsh }] }
  - skills: [home/skills/moved/pdf]
    get: { pdf: { invocation: { modelInvocable: false, userInvocable: false } } }
---
name: a project's choice overrides the general one in either direction
skills: [home/skills/a, home/skills/set/b, one/.dsh/skills/local]
settings: { skill-preferences: { disabled: [a] } }
files:
  two/.dsh/settings.yaml: "skill-preferences: { disabled: [] }\n"
steps:
  - { in: one, cwd: one, rpc: skillPreferences/choose, args: { names: [a], choice: "on", project: true }, model: [a, b, local] }
  - { in: one, rpc: skillPreferences/choose, args: { names: [b, local], choice: "off", project: true }, model: [a] }
  - { in: two, cwd: two, model: [b] }
  - in: one
    rpc: skillPreferences/choose
    args: { names: [b], choice: manual }
    gives: { notes: [~has its own choice] }
    user: [a]
  - { in: one, rpc: skillPreferences/choose, args: { names: [a, b], project: true }, model: [], user: [b] }
---
name: why tells what the author, each policy and the gate did, and knows skills that did not load
skills: [home/skills/set/pdf, home/skills/set/docx]
files:
  home/skills/set/broken/SKILL.md: "---\nname: sheets\n---\n"
  home/skills/long/SKILL.md: { start: "---\nname: long\nuser-invocable: false\ndescription: ", fill: x, size: 600, end: "\n---\n" }
groups: { My papers: [pdf, ghost] }
settings: { skill-preferences: { manual: [pdf] }, skill-gate: { presets: [ptc] } }
steps:
  - rpc: skillPreferences/why
    args: { name: PDF }
    gives:
      skill:
        state: manual
        steps:
          - { by: skill-preferences, remedy: skillbox enable pdf }
          - { by: skill-groups, code: masked, remedy: "skillbox skillset add 'My papers'" }
  - preset: ptc
    rpc: skillPreferences/why
    args: { name: long }
    gives: { skill: { steps: [{ by: author, code: model-only }, { by: gate }] }, problems: [{ code: description-cut }] }
  - { rpc: skillPreferences/why, args: { name: sheets }, gives: { skill: null, problems: [{ message: ~no description }] } }
  - { rpc: skillPreferences/why, args: { name: broken }, gives: { skill: null, problems: [{ skill: sheets }] } }
  - { rpc: skillPreferences/why, args: { name: dcox }, gives: { skill: null, problems: [], near: [docx] } }
  - rpc: skillPreferences/doctor
    gives: { healthy: false, problems: [{ code: not-loaded }, { code: unknown-member, skill: ghost }, { code: description-cut }] }
---
name: a misspelt section is pointed out, and a file with nothing in it can be written
skills: [home/skills/my-pdf]
settings: { skill_preference: { disabled: [my-pdf] } }
steps:
  - problems: [{ severity: error, mend: did you mean `skill-preferences`? }]
  - { files: { home/skillbox/settings.yaml: "---\n# nothing yet\n" }, problems: [] }
  - { rpc: skillPreferences/choose, args: { names: [my_*], choice: "off" }, model: [], stored: { home/skillbox/settings.yaml: nothing yet } }
---
name: a save that starts from an old value is refused, and a choice that changes nothing is not stored
skills: [home/skills/set/one, home/skills/set/two]
settings: { skill-search: { catalogBudget: 7000 }, skill-preferences: { manual: ["folder:set"] } }
steps:
  - rpc: skillbox/configure
    args: { section: skill-search, values: { catalogBudget: 5000 }, from: { catalogBudget: null } }
    refused: changed elsewhere meanwhile, to `7000`
  - { rpc: skillPreferences/choose, args: { names: [one], choice: manual, onlyIfDifferent: true }, gives: { undo: null } }
  - { rpc: skillPreferences/choose, args: { names: [one], choice: "on", onlyIfDifferent: true }, model: [one] }
  - { rpc: skillPreferences/undo, args: { id: unknown }, refused: undone already, model: [one] }
  - { rpc: skillPreferences/tree, args: { open: [] }, gives: { branches: [{ skills: 2 }, { subject: "folder:set", choice: manual, forModel: 1 }] } }
  - { rpc: skillSearch/catalog, args: { afterMessage: hello }, gives: { lines: [{ name: one }] } }
