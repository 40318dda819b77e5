# Each of these skills' lines has 57 characters.
name: the first message chooses the catalog, which stays through later messages, new files, loads, forks and restarts
files:
  home/skills/set/bake/SKILL.md: "---\nname: bake\ndescription: Bake sourdough bread and pastry...............\n---\n"
  home/skills/set/helm/SKILL.md: "---\nname: helm\ndescription: Deploy services to Kubernetes.................\n---\n"
  home/skills/set/poem/SKILL.md: "---\nname: poem\ndescription: Compose sonnets and haiku.....................\n---\n"
  home/skills/set/star/SKILL.md: "---\nname: star\ndescription: Aim a telescope at galaxies...................\n---\n"
  home/skills/set/visa/SKILL.md: "---\nname: visa\ndescription: Apply for a passport abroad...................\n---\n"
settings: { skill-search: { catalogBudget: 60 } }
steps:
  - { in: a, say: Which telescope shows distant galaxies?, model: [star], suggested: [] }
  - { in: a, turn: end, rpc: skillSearch/budget, gives: { moved: 4, kept: [{ cause: matched, names: [star] }] } }
  - { in: a, rpc: skillPreferences/why, args: { name: star }, gives: { skill: { steps: [{ text: ~matches the message }] } } }
  - { in: b, say: 帮我申请护照, model: [visa], turn: end }
  - { in: a, say: "Thanks, go on", suggested: [], turn: end }
  - { in: a, say: Now bake a sourdough, suggested: [bake], model: [star], turn: end }
  - { in: a, say: Now bake a sourdough, suggested: [], turn: end }
  - { in: a, tool: skill, args: { name: bake }, model: [star] }
  - { in: a, skills: [home/skills/set/telescope], user: [bake, helm, poem, star, telescope, visa], model: [star] }
  - { in: child, parent: a, say: Compose a haiku or sonnet, model: [star], suggested: [poem], turn: end }
  - { in: a, restart: true, say: Thanks, model: [star], turn: end }
  - { in: a, rpc: skillPreferences/choose, args: { names: [bake, star], choice: "off" }, model: [helm] }
---
name: pins come first, then the match, which a large group does not crowd out
files:
  home/skills/set/bake/SKILL.md: "---\nname: bake\ndescription: Bake sourdough bread and pastry...............\n---\n"
  home/skills/set/helm/SKILL.md: "---\nname: helm\ndescription: Deploy services to Kubernetes.................\n---\n"
  home/skills/set/poem/SKILL.md: "---\nname: poem\ndescription: Compose sonnets and haiku.....................\n---\n"
  home/skills/set/star/SKILL.md: "---\nname: star\ndescription: Aim a telescope at galaxies...................\n---\n"
  home/skills/set/visa/SKILL.md: "---\nname: visa\ndescription: Apply for a passport abroad...................\n---\n"
groups: { All: ["*"] }
settings: { skill-search: { catalogBudget: 120 } }
steps:
  - { rpc: skillGroups/saveRule, args: { rule: { group: All, match: { keywords: [abroad] } } } }
  - { rpc: skillPreferences/pin, args: { names: [poem], pinned: true }, gives: { notes: [~its group All is off] } }
  - { in: a, say: hello, model: [], turn: end }
  - { in: a, say: I need a passport to go abroad, model: [poem, visa], turn: end }
  - { in: a, rpc: skillPreferences/pin, args: { names: [star], pinned: true, project: true }, model: [poem, star] }
  - { in: a, rpc: skillPreferences/pin, args: { names: [poem], pinned: false }, model: [star, visa] }
  - { in: a, rpc: skillPreferences/pin, args: { names: [star], pinned: false }, gives: { notes: [~for this project] } }
  - { in: b, cwd: elsewhere, say: Bake sourdough abroad with a passport, model: [bake, visa], turn: end }
---
name: loads are counted, and give a greeting its catalog, unless counting is off
files:
  home/skills/set/bake/SKILL.md: "---\nname: bake\ndescription: Bake sourdough bread and pastry...............\n---\n"
  home/skills/set/helm/SKILL.md: "---\nname: helm\ndescription: Deploy services to Kubernetes.................\n---\n"
  home/skills/set/poem/SKILL.md: "---\nname: poem\ndescription: Compose sonnets and haiku.....................\n---\n"
  home/skills/set/star/SKILL.md: "---\nname: star\ndescription: Aim a telescope at galaxies...................\n---\n"
  home/skills/set/visa/SKILL.md: "---\nname: visa\ndescription: Apply for a passport abroad...................\n---\n"
settings: { skill-search: { catalogBudget: 60 } }
steps:
  - { in: a, say: "A secret: /poem", tool: skill, args: { name: poem } }
  - { in: a, turn: end, rpc: skillSearch/usage, gives: { skills: { poem: { byModel: 1, byUser: 1 } } } }
  - { in: b, say: hello, model: [poem], turn: end, stored: { home/skillbox/skill-search/state.json: '"byUser":1' } }
  - { rpc: skillbox/configure, args: { section: skill-search, values: { countLoads: false } } }
  - { in: b, tool: skill, args: { name: star } }
  - { in: b, rpc: skillSearch/usage, gives: { counts: false }, omits: [star] }
  - { in: c, say: hello, model: [bake], turn: end }
---
name: a Chinese word of technical work finds its technical sense
files:
  home/skills/set/form/SKILL.md: "---\nname: form\ndescription: Submit an application to an office...........\n---\n"
  home/skills/set/tidy/SKILL.md: "---\nname: tidy\ndescription: Rebase and squash commits....................\n---\n"
settings: { skill-search: { catalogBudget: 60 } }
steps:
  - { in: a, say: 帮我把提交变基, model: [tidy] }
