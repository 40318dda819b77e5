name: each size limit refuses the offending file alone
files:
  home/skills/set/a/SKILL.md: { start: "---\nname: full-head\ndescription: A\n#", fill: x, size: 65539, end: "\n---\n" }
  home/skills/set/b/SKILL.md: { start: "---\nname: long-head\ndescription: A\n#", fill: x, size: 65540, end: "\n---\n" }
  home/skills/set/c/SKILL.md: { start: "---\nname: full-body\ndescription: A\n---\n", fill: x, size: 4194343 }
  home/skills/set/d/SKILL.md: { start: "---\nname: long-body\ndescription: A\n---\n", fill: x, size: 4194344 }
  home/skills/set/e/SKILL.md: { start: "---\nname: huge\ndescription: A\n---\n", size: 4294967296 }
steps:
  - model: [full-body, full-head]
    problems:
      - { code: limit, path: ~b/SKILL.md, message: ~64 KiB }
      - { code: limit, path: ~d/SKILL.md, message: ~4 MiB }
      - { code: limit, path: ~e/SKILL.md, message: ~4 MiB }
---
name: YAML that expands or nests without end, and a pipe, spoil only themselves
skills: [home/skills/set/fine]
files:
  home/skills/set/laughs/SKILL.md: |
    ---
    name: laughs
    description: A
    a: &a [x, x, x, x, x, x, x, x, x]
    b: &b [*a, *a, *a, *a, *a, *a, *a, *a, *a]
    c: &c [*b, *b, *b, *b, *b, *b, *b, *b, *b]
    d: &d [*c, *c, *c, *c, *c, *c, *c, *c, *c]
    e: &e [*d, *d, *d, *d, *d, *d, *d, *d, *d]
    f: &f [*e, *e, *e, *e, *e, *e, *e, *e, *e]
    g: &g [*f, *f, *f, *f, *f, *f, *f, *f, *f]
    metadata: { h: [*g, *g, *g, *g, *g, *g, *g, *g, *g] }
    ---
  home/skills/set/nest/SKILL.md: { start: "---\nname: nest\ndescription: A\na: ", fill: "[", size: 60000, end: "\n---\n" }
  home/skills/set/pipe/SKILL.md: { pipe: true }
  home/skills/flat-pipe/SKILL.md: { pipe: true }
steps:
  - model: [fine]
    problems:
      - { code: limit, skill: laughs }
      - { code: limit, skill: nest }
      - { code: unreadable, skill: flat-pipe, message: ~not a regular file }
      - { code: unreadable, skill: pipe }
