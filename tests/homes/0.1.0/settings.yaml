# Not skillbox's.
locale:
  language: zh
skill-preferences:
  disabled:
    - archive-old # too risky
  hints:
    archive-old:
      description: "About archive-old"
      source: user-dsh
    reply:
      description: "About reply"
      source: user-dsh
  manual:
    - reply
  projects:
    ~/work/site:
      enabled:
        - archive-old
skill-search:
  catalogBudget: 9000
skill-recursive:
  maxDepth: 3
skill-gate:
  presets:
    - code
