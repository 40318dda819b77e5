# Slips in and around the frontmatter. The same files are written flat, then nested.
name: slips in the frontmatter are repaired or pointed out
steps:
  - files:
      home/skills/comment/SKILL.md: &comment "<!-- generated,\n  do not edit -->\n\n---\nname: comment\ndescription: Clean\n---\nBody\n"
      home/skills/doubled/SKILL.md: &doubled "---\n---\nname: doubled\ndescription: Clean\nuser-invocable: false\n---\nBody\n"
      home/skills/cut/SKILL.md: &cut "---\nname: cut\ndescription: Post to the #releases channel\n---\nBody\n"
      home/skills/gone/SKILL.md: &gone "---\nname: gone\ndescription: #releases posts\n---\nBody\n"
      home/skills/typo/SKILL.md: &typo "---\nname: typo\ndescription: Clean\ndisable-model-invocaton: true\n---\nBody\n"
      home/skills/doubt/SKILL.md: &doubt "---\nname: doubt\ndescription: Use when: asked\ndisable-model-invocaton: true\n---\nBody\n"
      home/skills/README.md: "<!-- generated -->\n\n---\nMy skills\n---\n"
    model: &names [comment, cut, doubled, typo]
    get: &values
      comment: { description: Clean, content: Body }
      doubled: { description: Clean, content: Body, invocation: { userInvocable: false } }
      cut: { description: Post to the }
    problems: &problems
      - { severity: error, skill: doubt, line: 4, mend: ~disable-model-invocation }
      - { severity: error, skill: gone, line: 3, message: ~starts a comment }
      - { severity: warning, code: flag-ignored, skill: typo, line: 4, mend: ~disable-model-invocation }
      - { severity: warning, code: value-cut, skill: cut, line: 3, mend: ~quotes }
      - { severity: note, skill: comment, line: 1, message: ~a comment stands above, excerpt: null }
      - { severity: note, skill: doubled, line: 1, message: ~doubled }
  - remove: [home/skills]
    model: []
  - files:
      home/skills/set/comment/SKILL.md: *comment
      home/skills/set/doubled/SKILL.md: *doubled
      home/skills/set/cut/SKILL.md: *cut
      home/skills/set/gone/SKILL.md: *gone
      home/skills/set/typo/SKILL.md: *typo
      home/skills/set/doubt/SKILL.md: *doubt
    model: *names
    get: *values
    problems: *problems
