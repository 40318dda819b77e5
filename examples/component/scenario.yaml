name: a draft is kept from the model, and the user can still load it
skills: [home/skills/done]
files: { home/skills/idea/SKILL.md: "---\nname: idea\ndescription: Draft of an idea\n---\n" }
steps:
  - { in: a, model: [done], user: [done, idea] }
