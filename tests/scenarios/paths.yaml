name: paths typed with backslashes after a tilde work on every system
skills: [home/skills/plain, home/skills/billing, team/shared/set/extra]
groups: { Client: [billing] }
settings:
  skill-recursive: { extraRoots: ['~\team\shared\'] }
  skill-preferences: { projects: { '~\code\shop': { disabled: [plain] } } }
steps:
  - { rpc: skillGroups/saveRule, args: { rule: { group: Client, match: { workspace: 'code\shop' } } } }
  - { in: elsewhere, model: [extra, plain] }
  - { in: shop, cwd: code/shop, model: [billing, extra] }
