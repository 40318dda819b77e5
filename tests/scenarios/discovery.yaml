name: skills in category folders and inside other skills are found, and dependencies' files are not
skills:
  - home/skills/flat
  - home/skills/category/inner
  - home/skills/suite
  - home/skills/suite/skills/one
  - home/skills/suite/skills/two
  - home/skills/.hidden/dotted
  - home/skills/suite/node_modules/package
  - home/skills/.system/builtin
  - home/skills/set/.git/hook
  - home/skills/suite/env/lib/wheel
  - home/skills/suite/build/cached
files:
  home/skills/suite/env/pyvenv.cfg: ""
  home/skills/suite/build/CACHEDIR.TAG: ""
steps:
  - in: a
    model: [dotted, flat, inner, one, suite, two]
    get:
      flat: { provider: filesystem, source: user-dsh }
      inner: { provider: skill-recursive, source: user-dsh, directory: $ROOT/home/skills/category/inner }
    tool: skill
    args: { name: inner }
    gives: ["Base directory for this skill: $ROOT/home/skills/category/inner", Body of home/skills/category/inner]
---
name: a flat skill beats a nested one of its root, and a nested one beats later roots
settings: { skill-recursive: { extraRoots: [$ROOT/team] } }
skills:
  - home/skills/a
  - home/skills/set/a
  - home/skills/b
  - project/.agents/skills/set/b
  - project/.dsh/skills/set/c
  - project/.agents/skills/c
  - team/set/d
  - home/skills/d
  - team/e
  - agents/skills/f
  - home/skills/set/f
files:
  project/.git/HEAD: ""
steps:
  - cwd: project/src/deep
    get:
      a: { content: Body of home/skills/a }
      b: { source: project-agents }
      c: { source: project-dsh }
      d: { source: custom }
      e: { source: custom }
      f: { source: user-dsh }
  - cwd: elsewhere
    model: [a, b, d, e, f]
    get: { b: { source: user-dsh } }
---
name: among equals the shallower and then the alphabetically first wins, and both paths are shown
skills: [home/skills/zzz/x, home/skills/aaa/x, home/skills/Mmm/x, home/skills/aaa/deep/y, home/skills/zzz/y]
steps:
  - get: { x: { content: Body of home/skills/aaa/x }, y: { content: Body of home/skills/zzz/y } }
    rpc: skillPreferences/why
    args: { name: y }
    gives:
      path: $ROOT/home/skills/zzz/y/SKILL.md
      problems: [{ path: $ROOT/home/skills/aaa/deep/y/SKILL.md, message: "~zzz/y/SKILL.md`, which lies less deep" }]
---
name: the nearest layer wins whatever the rank, and inside a layer the lower rank
skills: [home/skills/set/a, home/skills/set/b, home/skills/set/c, home/skills/set/d]
steps:
  - provide: { name: far, layer: global, rank: 1, skills: [a, only-far] }
  - provide: { name: low, layer: preset, rank: 150, skills: [b] }
  - provide: { name: late, layer: preset, rank: 150, skills: [b] }
  - provide: { name: high, layer: preset, rank: 700, skills: [c] }
  - in: one
    provide: { name: own, layer: agent, rank: 9000, skills: [d] }
    get: { a: &ours { source: user-dsh }, b: { source: low }, c: *ours, d: { source: own }, only-far: { source: far } }
  - in: two
    get: { d: *ours }
---
name: while another provider is incomplete the model gets no catalog, and choices still hold
skills: [home/skills/set/a, home/skills/set/b]
settings: { skill-preferences: { disabled: [b, slow] } }
steps:
  - provide: { name: remote, layer: global, rank: 300, skills: [slow], incomplete: true }
    model: []
    user: [a]
---
name: the settings bound the walk, and apply without a restart
config: { skill-recursive: { maxDepth: 3, ignoreDirs: [examples] } }
skills:
  - home/skills/a/two
  - home/skills/a/b/three
  - home/skills/a/b/c/four
  - home/skills/a/examples/sample
  - home/skills/node_modules/package
  - project/.dsh/skills/a/local
steps:
  - model: [local, package, three, two]
    problems: [{ code: too-deep, path: ~a/b/c/four }]
  - settings: { skill-recursive: { minDepth: 3, maxDepth: 4 } }
    model: [four, three]
  - settings: { skill-recursive: { includeUserRoots: false } }
    model: [local]
  - rpc: skillbox/configure
    args: { section: skill-recursive, values: { includeUserRoots: null, includeProjectRoots: false } }
    gives: { values: { maxDepth: 3, includeUserRoots: true, includeProjectRoots: false } }
    model: [package, three, two]
  - rpc: skillbox/configure
    args: { section: skill-recursive, values: { minDepth: 9 } }
    refused: at most `maxDepth`
    model: [package, three, two]
---
name: one bad setting spoils only itself
skills: [home/skills/a/b/deep, home/skills/a/two, team/set/shared]
settings:
  skill-recursive: { maxDepth: "2", pollIntervalMs: 10, extraRoots: [relative/path, $ROOT/team/], follow_symlinks: true }
steps:
  - model: [shared, two]
    problems:
      - { severity: error, message: "~extraRoots`: \"relative/path\"", path: $ROOT/home/skillbox/settings.yaml }
      - { severity: error, message: ~follow_symlinks, mend: did you mean `followSymlinks`? }
      - { severity: error, message: ~pollIntervalMs, mend: ~250 }
      - { code: too-deep }
---
name: a linked SKILL.md is read, and a linked folder needs followSymlinks
skills: [outside/real, outside/more/deep, outside/flat, outside/package/dependency]
files:
  home/skills/set/file/SKILL.md: { link: $ROOT/outside/real/SKILL.md }
  home/skills/set/folder: { link: ../../../outside/more }
  home/skills/set/node_modules: { link: $ROOT/outside/package }
  home/skills/flat: { link: $ROOT/outside/flat }
  outside/secret.txt: "password: hunter2\n"
  home/skills/set/leak/SKILL.md: { link: $ROOT/outside/secret.txt }
steps:
  - model: [flat, real]
    get: { real: { content: Body of outside/real }, flat: { provider: filesystem } }
    rpc: skillPreferences/doctor
    omits: [hunter2]
    problems:
      - { code: link-skipped, severity: error, path: $ROOT/home/skills/set/folder, mend: ~followSymlinks }
      - { code: not-loaded, skill: leak }
      - { code: link-skipped, severity: note, path: $ROOT/home/skills/flat }
  - settings: { skill-recursive: { followSymlinks: true } }
    model: [deep, flat, real]
    problems: [{ code: not-loaded }]
  - files: { outside/real/SKILL.md: "---\nname: renamed\ndescription: Changed behind the link\n---\n" }
    skills: [outside/more/new]
    model: [deep, flat, new, renamed]
---
name: link loops end, and one real file is one skill
settings: { skill-recursive: { followSymlinks: true, pollIntervalMs: 250 } }
skills: [home/skills/set/a, home/skills/set/b]
files:
  home/skills/set/a/up: { link: .. }
  home/skills/set/a/over: { link: ../b }
  home/skills/set/b/back: { link: ../a }
  home/skills/twin/a/SKILL.md: { link: ../../set/a/SKILL.md }
  home/skills/twin/later: { link: $ROOT/not-yet }
  agents/skills/again: { link: $ROOT/home/skills/set }
steps:
  - model: [a, b]
    problems:
      - { code: link-broken, path: ~twin/later }
      - { code: link-loop, path: $ROOT/home/skills/set/a/up }
  - skills: [not-yet/c]
    model: [a, b, c]
---
name: new roots, new files, edits, renames and deletions show with no restart
steps:
  - in: a
    model: []
  - in: a
    skills: [home/skills/set/first, project/.agents/skills/set/second]
    model: [first, second]
  - in: a
    skills: [home/skills/set/very/deep/third]
    model: [first, second, third]
  - in: a
    files: { home/skills/set/first/SKILL.md: "---\nname: renamed\ndescription: New\n---\nNew body\n" }
    model: [renamed, second, third]
    get: { first: null, renamed: { content: New body } }
  - in: a
    remove: [home/skills, project/.agents]
    model: []
  - in: a
    skills: [home/skills/set/first, project/.agents/skills/set/second]
    model: [first, second]
  - in: a
    remove: [home/skills/set]
    skills: [home/skills/set/replaced]
    model: [replaced, second]
  - in: a
    skills: [home/skills/set/after]
    model: [after, replaced, second]
---
name: with watching off, each new conversation looks again
settings: { skill-recursive: { watch: false } }
skills: [home/skills/set/first]
steps:
  - in: a
    model: [first]
  - in: b
    skills: [home/skills/set/second]
    model: [first, second]
---
name: a root that is a link is followed when it is pointed elsewhere
skills: [v1/set/old, v2/set/new]
files: { home/skills: { link: ../v1 } }
steps:
  - { in: a, model: [old] }
  - { in: a, remove: [home/skills], files: { home/skills: { link: ../v2 } }, model: [new] }
  - { in: a, skills: [v2/set/newer], model: [new, newer] }
