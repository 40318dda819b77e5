# Each of these skills' lines has 17 characters.
name: a budget keeps project skills, then active groups, and the model finds and loads the rest
skills: [home/skills/aa, home/skills/set/bb, home/skills/set/cc, home/skills/set/zz, project/.dsh/skills/set/pp]
groups: { Mine: [zz] }
steps:
  - { in: a, command: /skillset Mine, model: [aa, bb, cc, pp, zz], tools: { skill_search: false } }
  - in: a
    rpc: skillbox/configure
    args: { section: skill-search, values: { catalogBudget: 60 } }
    model: [aa, pp, zz]
    user: [aa, bb, cc, pp, zz]
    tools: { skill_search: true }
  - { in: a, say: hello, turn: end }
  - { in: a, rpc: skillSearch/budget, gives: { catalogBudget: 60, moved: 2, unlimited: { catalogChars: 85 } } }
  - { in: a, tool: skill_search, args: { query: cc }, gives: ["- `cc`: About cc"] }
  - { in: a, tool: skill_search, args: { load: cc }, gives: [<skill_content name="cc">, Body of home/skills/set/cc], model: [aa, pp, zz] }
  - { in: a, tool: skill, args: { name: bb }, gives: [Body of home/skills/set/bb] }
  - { in: a, tool: skill_search, args: {}, refused: give `query` or `load` }
  - { in: a, settings: { skill-search: { catalogBudget: 17 } }, model: [pp] }
  - { in: a, settings: { skill-search: { catalogBudget: 85 } }, model: [aa, bb, cc, pp, zz], tools: { skill_search: false } }
---
name: search never reveals to the model a skill that is off, manual or masked, and goes with the gate
skills: [home/skills/set/pdf-gone, home/skills/set/pdf-quiet, home/skills/set/pdf-masked]
files:
  home/skills/pdf-shy/SKILL.md: "---\nname: pdf-shy\ndescription: PDF\ndisable-model-invocation: true\n---\n"
  home/skills/set/pdf-free/SKILL.md: "---\nname: pdf-free\ndescription: Add a watermark\n---\n"
groups: { Other: [pdf-masked] }
settings:
  skill-preferences: { disabled: [pdf-gone], manual: [pdf-quiet] }
  skill-search: { catalogBudget: 0 }
  skill-gate: { presets: [ptc] }
steps:
  - { in: a, model: [], tool: skill_search, args: { query: pdf }, gives: [pdf-free], omits: [gone, quiet, masked, shy] }
  - { in: a, tool: skill_search, args: { load: pdf-gone }, refused: no skill }
  - { in: a, tool: skill_search, args: { load: pdf-quiet }, refused: no skill }
  - { in: a, tool: skill_search, args: { load: pdf-masked }, refused: no skill }
  - { in: a, tool: skill_search, args: { load: pdf-shy }, refused: no skill }
  - { in: a, tool: skill, args: { name: pdf-masked }, refused: not available }
  - { in: a, tool: skill_search, args: { query: pdf masked }, gives: ['skill group "Other", which is off'], omits: [pdf-masked] }
  - { in: a, say: hello, turn: end }
  - { in: a, say: "pdf-gone, pdf-quiet, pdf-masked, pdf-shy, or a watermark", suggested: [pdf-free], turn: end }
  - { in: b, preset: ptc, say: hello, turn: end, tools: { skill: false, skill_search: false } }
  - { in: b, say: the free pdf one, suggested: [], turn: end }
---
name: users' search ranks every skill, in English and Chinese
files:
  home/skills/set/a/SKILL.md: "---\nname: spreadsheet\ndescription: Edit workbooks with formulas\n---\n"
  home/skills/set/b/SKILL.md: "---\nname: weather-zh\ndescription: 查询城市的天气预报\n---\n"
  home/skills/set/c/SKILL.md: "---\nname: cluster-ops\ndescription: Deploying services to Kubernetes\n---\n"
settings: { skill-preferences: { disabled: [spreadsheet] } }
steps:
  - { rpc: skillSearch/search, args: { query: fix a formula }, gives: { results: [{ name: spreadsheet, invocation: { modelInvocable: false } }] } }
  - { rpc: skillSearch/search, args: { query: 明天北京天气怎么样 }, gives: { results: [{ name: weather-zh }] } }
  - { rpc: skillSearch/search, args: { query: 帮我部署 }, gives: { results: [{ name: cluster-ops }] } }
  - { rpc: skillSearch/search, args: { query: k8s }, gives: { results: [{ name: cluster-ops }] } }
  - { rpc: skillSearch/search, args: { query: kubernets }, gives: { results: [{ name: cluster-ops }] } }
  - { rpc: skillSearch/search, args: { query: spr }, gives: { results: [{ name: spreadsheet }] } }
  - { rpc: skillSearch/search, args: { query: the zebra }, gives: { results: [] } }
---
name: a group's preview stays within the budget, also while nothing is over it
skills: [home/skills/set/aa, home/skills/set/bb, home/skills/set/cc, home/skills/set/dd]
groups: { G: [aa, bb, cc] }
settings: { skill-search: { catalogBudget: 34 } }
steps:
  - { in: a, rpc: skillGroups/state, gives: { catalogChars: 17, previews: [{ catalogChars: 34, own: { catalogChars: 34 } }] } }
  - { in: a, rpc: skillGroups/apply, args: { group: G }, gives: { catalogChars: 34 } }
