name: nothing outside a project is read for it, beyond what DSH itself loads
skills: [work/notes/deep/nested, work/shared, work/clone/.dsh/skills/set/own]
files:
  work/notes/diary.md: "---\ndescription: Dear diary\n---\nSecret\n"
  work/clone/.git/HEAD: ""
  work/clone/.agents/skills: { link: ../.. }
  work/clone/.dsh/skills/note/SKILL.md: { link: $ROOT/work/notes/diary.md }
  work/clone/.dsh/skills/set/far/SKILL.md: { link: $ROOT/work/notes/deep/nested/SKILL.md }
  work/clone/docs/inside.md: "---\ndescription: In the project\n---\n"
  work/clone/.dsh/skills/set/inside/SKILL.md: { link: ../../../../docs/inside.md }
steps:
  - { cwd: work/clone, model: [inside, own, shared], user: [inside, own, shared] }
  - cwd: work/clone
    rpc: skillPreferences/doctor
    gives: { problems: [{ code: link-outside }, { code: link-outside }, { code: link-outside }, { code: renamed }] }
    omits: [Dear diary, notes/]
  - { cwd: work/clone, settings: { skill-recursive: { followSymlinks: true } }, get: { nested: { description: About nested } } }
---
name: a link on the way to a root can change
skills: [store/v1/skills/set/one, store/v2/skills/set/two]
files:
  store/current: { link: v1 }
  agents/skills: { link: ../store/current/skills }
steps:
  - { in: a, model: [one] }
  - { in: a, remove: [store/current], files: { store/current: { link: v2 } }, model: [two] }
  - { in: a, skills: [store/v2/skills/set/three], model: [three, two] }
---
name: a link on the way to a file can change
files:
  store/v1/a.md: "---\nname: a\ndescription: First\n---\n"
  store/v2/a.md: "---\nname: b\ndescription: Second\n---\n"
  store/current: { link: v1 }
  home/skills/set/a/SKILL.md: { link: $ROOT/store/current/a.md }
steps:
  - { in: a, model: [a] }
  - { in: a, remove: [store/current], files: { store/current: { link: v2 } }, model: [b] }
---
name: a folder above a root can be replaced
# All four roots exist, so that nothing watches the folders above for one to appear.
skills: [work/repo/.dsh/skills/set/old, work/repo/.agents/skills/set/gone, home/skills/a, agents/skills/b]
steps:
  - { in: a, cwd: work/repo, model: [a, b, gone, old] }
  - { in: a, move: { work/repo: work/repo.old }, skills: [work/repo/.dsh/skills/set/new], model: [a, b, new] }
  - { in: a, skills: [work/repo/.dsh/skills/set/newer], model: [a, b, new, newer] }
