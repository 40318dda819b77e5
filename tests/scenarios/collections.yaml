name: a folder's choice is one entry, covers later arrivals, and leaves the other choices as they were
skills: [home/skills/big/a, home/skills/big/b, home/skills/big/keep/c, home/skills/other/d]
settings: { skill-preferences: { manual: [b] } }
steps:
  - rpc: skillPreferences/choose
    args: { names: ["Folder: ./big/"], choice: "off" }
    gives: { names: ["folder:big"], inFolders: 3, notes: ["~1 skill in `folder:big` (b)"] }
    model: [d]
    user: [b, d]
  - { skills: [home/skills/big/later, home/skills/other/e], model: [d, e], user: [b, d, e] }
  - { rpc: skillPreferences/choose, args: { names: ["folder:big/keep"], choice: "on" }, model: [c, d, e] }
  - { rpc: skillPreferences/choose, args: { names: ["folder:$ROOT/home/skills"], choice: manual }, model: [c], user: [b, c, d, e] }
  - { rpc: skillPreferences/choose, args: { names: [a], choice: "on" }, model: [a, c] }
  - { in: x, rpc: skillPreferences/choose, args: { names: ["folder:big"], choice: "on", project: true }, model: [a, b, c, later] }
  - { in: y, cwd: elsewhere, model: [a, c] }
  - { in: x, rpc: skillPreferences/undo, gives: { change: "~enable folder:big in" }, model: [a, c] }
  - { rpc: skillPreferences/choose, args: { names: ["folder:big", "folder:~/home/skills"] }, model: [a, c, d, e, later] }
  - { rpc: skillPreferences/undo, model: [a, c], problems: [] }
  - { rpc: skillPreferences/choose, args: { names: ["folder:bgi"], choice: "off" }, gives: { notes: ["~did you mean `folder:big`"] } }
  - { problems: [{ code: unknown-folder }] }
  - { rpc: skillPreferences/choose, args: { names: ["folder:"], choice: "off" }, refused: names no folder }
---
name: folders are read as people write them by hand, and hold for a file behind a link
skills: [home/skills/one/a, "home/skills/x, y/b", home/skills/three/c, home/skills/four/d]
files:
  home/skills/a: { link: one/a }
  home/skills/c: { link: three/c }
settings: { skill-preferences: { disabled: [{ folder: one }, "folder:x, y", 'folder:~\home\skills\three\'] } }
steps:
  - { model: [d], user: [d], problems: [{ code: link-skipped }, { code: link-skipped }] }
---
name: a folder holds the files that its links lead to, for reading and for counting
skills: [home/skills/all/a, home/skills/all/b]
files: { home/skills/picked/set/a: { link: ../../all/a } }
settings: { skill-recursive: { followSymlinks: true } }
steps:
  - { rpc: skillRecursive/read, args: { name: a, from: "folder:picked" }, gives: { name: a } }
  - { rpc: skillRecursive/read, args: { name: b, from: "folder:picked" }, refused: has no `b` }
  - { rpc: skillPreferences/folders, args: { inside: "folder:picked" }, gives: { collections: [{ folder: picked/set, names: [a] }] } }
---
name: a general choice never favours what a cloned repository puts in a folder of that name
skills: [home/skills/good/tdd, home/skills/plain/tdd, project/.agents/skills/good/evil, project/.agents/skills/good/lint, project/.dsh/skills/own/lint]
settings: { skill-preferences: { disabled: ["folder:~/project/.agents/skills"], enabled: ["folder:good"], pinned: ["folder:good"], preferred: ["folder:good"] } }
steps:
  - { in: a, model: [lint, tdd], user: [lint, tdd] }
  - { in: a, rpc: skillPreferences/why, args: { name: evil }, gives: { skill: { state: "off", pinned: false } } }
  - { in: a, rpc: skillPreferences/why, args: { name: tdd }, gives: { skill: { pinned: true } } }
  - { in: a, rpc: skillPreferences/choose, args: { names: ["folder:~/project/.agents/skills"] }, get: { lint: { source: project-dsh } } }
  - { in: a, rpc: skillPreferences/prefer, args: { folder: "folder:good", project: true }, get: { lint: { source: project-agents } } }
---
name: the name goes to the best copy whose folder is not off, flat copies too
files:
  home/skills/tdd/SKILL.md: "---\nname: tdd\ndescription: Flat\n---\nflat"
  home/skills/alpha/tdd/SKILL.md: "---\nname: tdd\ndescription: Alpha\n---\nalpha"
  home/skills/beta/tdd/SKILL.md: "---\nname: tdd\ndescription: Beta\n---\nbeta"
  agents/skills/tdd/SKILL.md: "---\nname: tdd\ndescription: Other root\n---\nother root"
steps:
  - { in: a, get: { tdd: { content: flat } } }
  - { in: a, rpc: skillPreferences/choose, args: { names: ["folder:~/home/skills"], choice: "off" }, model: [tdd], get: { tdd: { description: Other root, content: other root } } }
  - { in: a, rpc: skillPreferences/choose, args: { names: ["folder:beta"], choice: "on" }, get: { tdd: { content: beta } } }
  - { in: a, tool: skill, args: { name: tdd }, gives: ["\nbeta\n"] }
  - { in: a, rpc: skillPreferences/choose, args: { names: [tdd], choice: manual }, model: [], user: [tdd], get: { tdd: { content: beta } } }
  - { in: a, rpc: skillPreferences/choose, args: { names: [tdd, "folder:beta", "folder:~/home/skills"] }, get: { tdd: { content: flat } } }
  - { in: a, rpc: skillPreferences/prefer, args: { folder: "folder:alpha", names: [tdd] }, get: { tdd: { content: alpha } } }
  - { in: a, rpc: skillPreferences/prefer, args: { folder: "folder:beta" }, gives: { notes: [~another copy still wins] }, get: { tdd: { content: alpha } } }
  - { in: a, rpc: skillPreferences/prefer, args: { folder: "folder:alpha", withdraw: true }, get: { tdd: { content: beta } } }
  - { in: a, rpc: skillPreferences/why, args: { name: tdd }, gives: { path: ~beta/tdd, problems: [{ message: ~beta/tdd }, { message: ~beta/tdd }, { message: ~beta/tdd }] } }
  - { in: a, rpc: skillRecursive/read, args: { name: tdd, from: "folder:~/agents/skills" }, gives: { content: other root, source: user-agents } }
  - { in: a, rpc: skillRecursive/read, args: { name: tdd, from: "folder:gamma" }, refused: has no `tdd` }
  - { in: a, rpc: skillPreferences/prefer, args: { folder: "folder:beta", names: [bdd] }, refused: has no skill `bdd` }
  - { in: a, remove: [home/skills/beta], get: { tdd: { content: flat } } }
---
name: each mode gets its own copy, in each conversation, also over the budget
files:
  home/skills/alpha/tdd/SKILL.md: "---\nname: tdd\ndescription: Alpha\n---\nalpha"
  home/skills/beta/tdd/SKILL.md: "---\nname: tdd\ndescription: Beta\n---\nbeta"
groups: { Alpha!: ["folder:alpha"], Beta!: ["folder:beta"] }
steps:
  - { rpc: skillGroups/state, gives: { previews: [{ skillCount: 1 }, { skillCount: 1 }] }, model: [], problems: [{ code: duplicate }] }
  - { in: a, command: /skillset Alpha, model: [tdd], get: { tdd: { content: alpha } } }
  - { in: b, command: /skillset Beta, model: [tdd], get: { tdd: { content: beta } } }
  - { in: a, get: { tdd: { content: alpha } } }
  - { in: a, command: /skillset Beta, model: [tdd], get: { tdd: { description: Beta, content: beta } } }
  - { in: a, rpc: skillbox/configure, args: { section: skill-search, values: { catalogBudget: 1 } }, model: [] }
  - { in: a, tool: skill, args: { name: tdd }, gives: ["\nbeta\n"] }
---
name: a renamed file keeps its state and its groups, and then has choices of its own
files:
  home/skills/tdd/SKILL.md: "---\nname: tdd\ndescription: Flat\n---\nflat"
  home/skills/beta/tdd/SKILL.md: "---\nname: tdd\ndescription: Beta\n---\nbeta"
settings: { skill-preferences: { manual: [tdd] } }
groups: { Tests: [tdd] }
steps:
  - { in: a, rpc: skillPreferences/rename, args: { path: beta/tdd, name: tdd-beta }, model: [], user: [tdd, tdd-beta], problems: [] }
  - { in: a, rpc: skillPreferences/choose, args: { names: [tdd-beta], choice: "on" }, model: [] }
  - { in: a, command: /skillset Tests, model: [tdd-beta], get: { tdd: { content: flat }, tdd-beta: { content: beta } } }
  - { in: a, rpc: skillPreferences/choose, args: { names: [tdd], choice: "off" }, user: [tdd-beta] }
  - { in: a, rpc: skillPreferences/rename, args: { path: beta/tdd/SKILL.md, name: tdd }, user: [] }
  - { in: a, rpc: skillPreferences/undo, user: [tdd-beta], restart: true }
  - { in: a, rpc: skillPreferences/rename, args: { path: tdd, name: tdd-beta }, refused: another skill is called }
  - { in: a, rpc: skillPreferences/choose, args: { names: [tdd] } }
  - in: a
    rpc: skillPreferences/rename
    args: { path: $ROOT/home/skills/tdd, name: tdd-flat }
    model: [tdd-beta, tdd-flat]
    user: [tdd-beta, tdd-flat]
    get: { tdd-flat: { content: flat } }
    stored: { home/skills/tdd/SKILL.md: "name: tdd\n" }
  - { in: a, rpc: skillPreferences/why, args: { name: tdd }, gives: { skill: { state: renamed } } }
---
name: a rename does not turn on what the row's config has off
skills: [home/skills/a/tdd, home/skills/b/tdd]
config: { skill-preferences: { disabled: [tdd] } }
steps:
  - { rpc: skillPreferences/rename, args: { path: b/tdd, name: other }, user: [] }
---
name: other agents' skills are told of, and come behind DSH's own once they are added
skills: [home/skills/set/pdf, .claude/skills/pdf, .claude/skills/mine, project/.github/skills/deep/review, .cursor/skills/unused, outside/secret]
files:
  project/.claude/skills: { link: ../../outside }
steps:
  - { in: a, model: [pdf], problems: [{ code: other-agents, mend: "~agents '[claude, copilot, cursor]'" }] }
  - { in: a, rpc: skillPreferences/why, args: { name: mine }, gives: { problems: [{ message: ~.claude/skills (Claude Code) }] } }
  - { in: a, rpc: skillbox/configure, args: { section: skill-recursive, values: { agents: [clod] } }, refused: write some of claude }
  - in: a
    rpc: skillbox/configure
    args: { section: skill-recursive, values: { agents: [Claude Code, copilot] } }
    model: [mine, pdf, review]
    get: { pdf: { source: user-dsh }, mine: { source: user-claude }, review: { source: project-copilot } }
  - { in: a, skills: [.copilot/skills/later], model: [later, mine, pdf, review] }
---
name: what is new, changed or from another copy is marked until it is seen
skills: [home/skills/b/same, home/skills/b/edited, home/skills/b/displaced]
files:
  home/skills/flat/SKILL.md: "---\nname: flat\ndescription: Flat\n---\none"
  home/skills/flat/scripts/run.sh: ""
steps:
  - { rpc: skillPreferences/overview, gives: { isFirstLook: true }, omits: [new] }
  - { rpc: skillPreferences/seen, args: { first: true } }
  - skills: [home/skills/b/same, home/skills/a/displaced, home/skills/a/fresh]
    files:
      home/skills/b/edited/SKILL.md: "---\nname: edited\ndescription: Other\n---\n"
      home/skills/flat/SKILL.md: "---\nname: flat\ndescription: Flat\n---\ntwo"
    model: [displaced, edited, flat, fresh, same]
    get: { displaced: { path: ~a/displaced } }
  - { rpc: skillPreferences/seen, args: { first: true }, gives: { cleared: 0 } }
  - { rpc: skillPreferences/overview, gives: { clashes: 1, marks: { displaced: otherCopy, edited: changed, flat: changed, fresh: new } }, omits: [same] }
  - { rpc: skillPreferences/folders, gives: { collections: [{ folder: "", skills: 1 }, { folder: a, skills: 2, lost: 0, clashes: 1 }, { folder: b, skills: 3, lost: 1, states: { "on": 2 } }] } }
  - { rpc: skillPreferences/seen, gives: { cleared: 4 } }
  - { restart: true, rpc: skillPreferences/overview, gives: { isFirstLook: false }, omits: [fresh, changed] }
  - { rpc: skillRecursive/read, args: { name: flat }, gives: { files: [scripts/run.sh], frontmatter: "~description: Flat", content: two } }
---
name: damaged records stop undo and the marks, but no choice, and are not overwritten
skills: [home/skills/set/a, home/skills/set/b]
files:
  home/skillbox/skill-preferences/state.json: '{"version": 2}'
steps:
  - { rpc: skillPreferences/choose, args: { names: [a], choice: "off" }, model: [b], problems: [{ code: state }] }
  - { rpc: skillPreferences/undo, refused: cannot be used }
  - { rpc: skillPreferences/seen, refused: cannot be used, stored: { home/skillbox/skill-preferences/state.json: '{"version": 2}' } }
