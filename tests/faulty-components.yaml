# Both hosts play these with a folder of added components: `rogue-policy`, `rogue-provider`, and `drafts` named `search`.
name: an added component joins the built-in ones, and replaces the one of its name
skills: [home/skills/set/nested]
files: { home/skills/set/idea/SKILL.md: "---\nname: idea\ndescription: Draft\n---\n" }
config: { skill-search: { catalogBudget: 0 } }
steps:
  - { in: a, faulty: true, model: [nested], user: [idea, nested] }
---
name: a policy that traps in `order` still judges, and is reported
skills: [home/skills/set/a, home/skills/set/b]
settings: { skill-rogue-policy: { mode: trap-in-order } }
steps:
  - { faulty: true, model: [b], problems: [{ code: component, message: ~skill-rogue-policy` failed }] }
---
name: a skill whose provider traps in `get` does not load, and the provider is reported
settings: { skill-rogue-provider: { mode: trap-in-get } }
steps:
  - faulty: true
    user: [rogue]
    get: { rogue: null }
    problems: [{ code: component, message: ~skill-rogue-provider` failed }]
---
name: a gate that has never answered denies the loader, and is reported
skills: [home/skills/set/a]
settings: { skill-rogue-policy: { mode: trap-in-gate } }
steps:
  - in: a
    faulty: true
    tools: { skill: false }
    problems: [{ code: component, message: ~skill-rogue-policy` failed }]
---
name: links are followed only for a word that means yes
skills: [elsewhere/far]
files: { home/skills/out: { link: ../../elsewhere } }
settings: { skill-rogue-provider: { mode: follow-link, followSymlinks: "no" } }
steps:
  - { user: [refused] }
  - { settings: { skill-rogue-provider: { mode: follow-link, followSymlinks: "Yes" } }, user: [followed] }
  - { settings: { skill-rogue-provider: { mode: follow-link, followSymlinks: perhaps } }, user: [refused] }
