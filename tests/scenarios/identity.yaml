name: a choice and a group hold for the real file, by whatever path it is reached
skills: [home/skills/office/sheet, home/skills/free]
files:
  home/skills/office/pdf/SKILL.md: "---\ndescription: Has no name\n---\n"
  home/skills/helper/SKILL.md: { link: ../office/pdf/SKILL.md }
  project/.dsh/skills/mine/SKILL.md: { link: $ROOT/home/skills/office/sheet/SKILL.md }
settings: { skill-preferences: { disabled: [pdf] } }
groups: { Office: ["folder:office"], Mine: ["folder:mine"] }
steps:
  - { in: one, model: [free], user: [free, sheet] }
  - { in: one, command: /skillset Mine, model: [free] }
  - { in: one, command: /skillset Office, model: [free, sheet] }
  - { in: one, settings: { skill-preferences: { manual: [helper] } }, model: [free, sheet], user: [free, pdf, sheet] }
---
name: folders that were put aside are not searched
skills: [home/skills/dev/lint, home/skills/ops/backup, home/skills/repo/.claude/skills/a, home/skills/.curated/b, home/skills/_archive/gone]
files:
  home/skills/dev/.lint-backup/SKILL.md: "---\nname: lint\ndescription: Old\n---\n"
  home/skills/flat.bak/SKILL.md: "---\nname: flat\ndescription: DSH offers this\n---\n"
  home/skills/nameless.bak/SKILL.md: "---\ndescription: DSH drops this\n---\n"
steps:
  - model: [a, b, backup, flat, lint]
    get: { lint: { description: About lint } }
    problems: [{ code: put-aside, path: ~_archive }, { path: ~.lint-backup }, { path: ~flat.bak }, { path: ~nameless.bak }]
  - { rpc: skillPreferences/why, args: { name: lint }, gives: { problems: [{ code: put-aside, path: ~.lint-backup }] } }
  - { rpc: skillPreferences/why, args: { name: gone }, gives: { skill: null, problems: [{ path: ~_archive }, {}, {}, {}] } }
---
name: templates and fixtures are no skills, and a part of a skill displaces none that stands alone
skills:
  - home/skills/set/pdf
  - home/skills/set/maker
  - home/skills/set/maker/templates
  - home/skills/set/maker/parts/sub
  - home/skills/tests/unit
  - project/.dsh/skills/tool
  - project/.dsh/skills/tool/tests/fixtures/pdf
  - project/.dsh/skills/tool/extras/unit
files:
  home/skills/set/maker/starter/basic/SKILL.md: "---\nname: {{name}}\ndescription: {{description}}\n---\n"
steps:
  - model: [maker, pdf, sub, templates, tool, unit]
    get: { pdf: { source: user-dsh }, unit: { source: user-dsh } }
  - { rpc: skillPreferences/why, args: { name: basic }, gives: { problems: [{ message: ~placeholder }] } }
  - { rpc: skillPreferences/why, args: { name: unit }, gives: { problems: [{ message: ~not part of another skill }] } }
---
name: names in other scripts stay apart, work as declared, and keep their choices
files:
  home/skills/周报/SKILL.md: "---\nname: 周报\ndescription: One\n---\n"
  home/skills/PDF合并/SKILL.md: "---\nname: PDF合并\ndescription: Two\n---\n"
  home/skills/PDF拆分/SKILL.md: "---\nname: PDF拆分\ndescription: Three\n---\n"
  home/skills/01-需求分析/SKILL.md: "---\nname: 01-需求分析\ndescription: Four\n---\n"
  home/skills/résumé/SKILL.md: "---\nname: résumé\ndescription: Five\n---\n"
settings: { skill-preferences: { disabled: [pdf] } }
groups: { Jobs: [r-sum] }
steps:
  - { model: [01-xu-qiu-fen-xi, pdf-chai-fen, zhou-bao], user: [01-xu-qiu-fen-xi, pdf-chai-fen, resume, zhou-bao] }
  - { rpc: skillSearch/rank, args: { query: PDF拆分, limit: 1 }, gives: { names: [pdf-chai-fen] } }
  - { rpc: skillSearch/rank, args: { query: 需求 }, gives: { names: [01-xu-qiu-fen-xi] } }
  - { rpc: skillPreferences/choose, args: { names: [PDF合并] }, gives: { names: [pdf-he-bing] }, model: [01-xu-qiu-fen-xi, pdf-chai-fen, pdf-he-bing, zhou-bao] }
  - { rpc: skillPreferences/choose, args: { names: [周报], choice: "off" }, stored: { home/skillbox/settings.yaml: "- zhou-bao" } }
  - rpc: skillGroups/setMembers
    args: { group: Jobs, add: [PDF合并, PDF拆分] }
    model: [01-xu-qiu-fen-xi]
  # A project takes the name, so the file gets another. It stays off.
  - skills: [project/.dsh/skills/set/zhou-bao]
    get: { zhou-bao: { source: project-dsh } }
    model: [01-xu-qiu-fen-xi]
  - { rpc: skillPreferences/why, args: { name: 周报 }, gives: { skill: { name: ~zhou-bao-, state: "off" } } }
---
name: a project's choices hold in its worktrees and submodules, and through a link
skills: [home/skills/deploy, home/skills/b]
files:
  repo/.git/worktrees/w/gitdir: "$ROOT/tree/.git\n"
  repo/.git/worktrees/w/commondir: "../..\n"
  tree/.git: "gitdir: $ROOT/repo/.git/worktrees/w\n"
  repo/.git/modules/lib/HEAD: ""
  repo/lib/.git: "gitdir: ../.git/modules/lib\n"
  repo/other/.git/HEAD: ""
  repo/src/main.c: ""
  shortcut: { link: repo/src }
  download/.git: "gitdir: $ROOT/repo/.git/worktrees/w\n"
steps:
  - { cwd: repo, rpc: skillPreferences/choose, args: { names: [deploy], choice: "off", project: true }, model: [b] }
  - { cwd: tree, model: [b] }
  - { cwd: repo/lib, model: [b] }
  - { cwd: shortcut, model: [b] }
  - { cwd: repo/other, model: [b, deploy] }
  - { cwd: download, model: [b, deploy] }
  - { cwd: tree, rpc: skillPreferences/choose, args: { names: [b], choice: "off", project: true }, gives: { project: $ROOT/repo } }
  - { cwd: repo/lib, rpc: skillPreferences/choose, args: { names: [b], choice: "on", project: true }, model: [b] }
  - { cwd: repo/lib, rpc: skillPreferences/choose, args: { names: [deploy], project: true }, gives: { notes: [~a project around this one] } }
  - { cwd: repo, model: [], problems: [] }
  - { remove: [repo/lib], problems: [{ code: project-gone, path: $ROOT/repo/lib }] }
---
name: why knows a package's own skills, and a folder whose file has another name
skills: [mono/packages/web/.agents/skills/styles]
files:
  mono/.git/HEAD: ""
  home/skills/set/writer/SKILL.md: "---\nname: letters\ndescription: Nested\n---\n"
  home/skills/reader/SKILL.md: "---\nname: books\ndescription: Flat\n---\n"
steps:
  - cwd: mono/packages/web/src
    rpc: skillPreferences/why
    args: { name: styles }
    gives: { skill: null, problems: [{ path: $ROOT/mono/packages/web/.agents/skills, message: "~it is in this folder" }] }
  - { rpc: skillPreferences/why, args: { name: writer }, gives: { problems: [{ message: "~names the skill `letters`" }] } }
  - { rpc: skillPreferences/why, args: { name: reader }, gives: { problems: [{ message: "~names the skill `books`" }] } }
