# How a SKILL.md is read. Each scenario writes the same files flat, then nested.
name: files as editors save them load like the clean file
steps:
  - files:
      home/skills/bom/SKILL.md: &bom "\uFEFF---\nname: bom\ndescription: Clean\n---\nBody\n"
      home/skills/utf16/SKILL.md: &utf16 { utf16: "---\r\nname: utf16\r\ndescription: 干净\r\n---\r\nBody\r\n" }
      home/skills/crlf/SKILL.md: &crlf "---\r\nname: crlf\r\ndescription: Clean\r\n---\r\nBody\r\n"
      home/skills/blank/SKILL.md: &blank "\n \n---\nname: blank\ndescription: Clean\n---\nBody\n"
      home/skills/spaces/SKILL.md: &spaces "--- \nname: spaces\ndescription: Clean\n---\t\nBody\n"
      home/skills/x/SKILL.md: &capitals "---\nName: capitals\nDescription: Clean\nUser-Invocable: False\n---\nBody\n"
      home/skills/lower/skill.md: &lower "---\nname: lower\ndescription: Clean\n---\nBody\n"
      home/skills/wrapped/SKILL.md: &wrapped "---\nname: wrapped\ndescription:\n  One\n  line\n---\nBody"
    model: &names [blank, bom, capitals, crlf, lower, spaces, utf16, wrapped]
    get: &values
      blank: &clean { description: Clean, content: Body }
      bom: *clean
      crlf: *clean
      lower: *clean
      spaces: *clean
      utf16: { description: 干净, content: Body }
      capitals: { description: Clean, invocation: { modelInvocable: true, userInvocable: false } }
      wrapped: { description: One line, content: Body }
    problems: []
  - remove: [home/skills]
    model: []
  - files:
      home/skills/set/bom/SKILL.md: *bom
      home/skills/set/utf16/SKILL.md: *utf16
      home/skills/set/crlf/SKILL.md: *crlf
      home/skills/set/blank/SKILL.md: *blank
      home/skills/set/spaces/SKILL.md: *spaces
      home/skills/set/x/SKILL.md: *capitals
      home/skills/set/lower/skill.md: *lower
      home/skills/set/wrapped/SKILL.md: *wrapped
    model: *names
    get: *values
    problems: []
---
name: invalid YAML that people write loads as typed, with a note
steps:
  - files:
      home/skills/colon/SKILL.md: &colon "---\nname: colon\ndescription: Use when: asked\n  or told\nuser-invocable: no\n---\nBody\n"
      home/skills/hint/SKILL.md: &hint "---\nname: hint\ndescription: \"Caf\\u00e9\"\nargument-hint: [file] now\n---\nBody\n"
      home/skills/list/SKILL.md: &list "---\nname: list\ndescription: [to be written]\n---\nBody\n"
      home/skills/number/SKILL.md: &number "---\nname: 123\ndescription: Numbered\n---\nBody\n"
      home/skills/twice/SKILL.md: &twice "---\nname: twice\ndescription: First\ndescription: Last\n---\nBody\n"
      home/skills/wide/SKILL.md: &wide "---\nname: wide\ndescription：全角冒号\n---\nBody\n"
    model: &names ["123", colon, hint, list, twice, wide]
    get: &values
      colon: { description: "Use when: asked or told", invocation: { userInvocable: false }, provider: skill-recursive }
      hint: { description: Café }
      list: { description: "[to be written]" }
      twice: { description: Last }
      wide: { description: 全角冒号 }
    problems: &notes
      - { severity: note, skill: colon, line: 3, excerpt: "description: Use when: asked", mend: ~quotes }
      - { severity: note, skill: hint, line: 4 }
      - { severity: note, skill: list, line: 3 }
      - { severity: note, skill: "123", line: 2 }
      - { severity: note, skill: twice, line: 4, message: ~repeated }
      - { severity: note, skill: wide, line: 3 }
  - remove: [home/skills]
    model: []
  - files:
      home/skills/set/colon/SKILL.md: *colon
      home/skills/set/hint/SKILL.md: *hint
      home/skills/set/list/SKILL.md: *list
      home/skills/set/number/SKILL.md: *number
      home/skills/set/twice/SKILL.md: *twice
      home/skills/set/wide/SKILL.md: *wide
    model: *names
    get: *values
    problems: *notes
---
name: a skill with no good name takes its folder's, and displaces none
skills: [agents/skills/deep/er/taken]
steps:
  - provide: { name: bundle, layer: global, rank: 600, skills: [bundled] }
  - files:
      project/.dsh/skills/My Skill/SKILL.md: &spaced "---\nname: My Fine Skill\ndescription: Fallback\n---\n"
      project/.dsh/skills/nameless/SKILL.md: &nameless "---\ndescription: Fallback\n---\n"
      project/.dsh/skills/taken/SKILL.md: *nameless
      project/.dsh/skills/bundled/SKILL.md: *nameless
    model: &names [bundled, my-skill, nameless, taken]
    get: &values
      my-skill: { description: Fallback }
      nameless: { description: Fallback }
      taken: { description: About taken }
      bundled: { source: bundle }
    problems: &notes
      - { severity: warning, code: duplicate, message: ~declares the name itself }
      - { code: renamed, skill: my-skill, line: 2 }
      - { code: renamed, skill: bundled }
      - { code: renamed, skill: nameless }
      - { code: renamed, skill: taken }
  - remove: [project/.dsh/skills]
    model: [bundled, taken]
  - files:
      project/.dsh/skills/set/My Skill/SKILL.md: *spaced
      project/.dsh/skills/set/nameless/SKILL.md: *nameless
      project/.dsh/skills/set/taken/SKILL.md: *nameless
      project/.dsh/skills/set/bundled/SKILL.md: *nameless
    model: *names
    get: *values
    problems: *notes
---
name: a file in doubt does not load, and the diagnostic says where and why
skills: [home/skills/fine]
steps:
  - files:
      home/skills/a/SKILL.md: &plain "# A secret heading\n"
      home/skills/b/SKILL.md: &silent "---\nname: b\n---\n"
      home/skills/c/SKILL.md: &latin { bytes: "---\nname: c\ndescription: Caf\xE9\n---\n" }
      home/skills/d/SKILL.md: &maybe "---\nname: d\ndescription: D\ndisable-model-invocation: maybe\n---\n"
      home/skills/e/SKILL.md: &camel "---\nname: e\ndescription: E\ndisableModelInvocation: true\n---\n"
      home/skills/f/SKILL.md: &both "---\nname: f\ndescription: F\nuser-invocable: false\nuser-invocable: true\n---\n"
      home/skills/g/SKILL.md: &open "---\nname: g\ndescription: G\n\nA secret body\n"
    model: [fine]
    user: [fine]
    problems: &errors
      - { severity: error, path: ~a/SKILL.md, line: 1, message: ~no frontmatter, excerpt: null, mend: "~---" }
      - { severity: error, skill: b, message: ~no description }
      - { severity: error, skill: c, line: 3, message: ~UTF-8 }
      - { severity: error, skill: d, line: 4, excerpt: "disable-model-invocation: maybe" }
      - { severity: error, skill: e, line: 4, mend: ~disable-model-invocation }
      - { severity: error, skill: f, line: 5, message: ~both }
      - { severity: error, skill: g, message: ~never closed, excerpt: null }
  - remove: [home/skills]
    model: []
  - skills: [home/skills/fine]
    files:
      home/skills/set/a/SKILL.md: *plain
      home/skills/set/b/SKILL.md: *silent
      home/skills/set/c/SKILL.md: *latin
      home/skills/set/d/SKILL.md: *maybe
      home/skills/set/e/SKILL.md: *camel
      home/skills/set/f/SKILL.md: *both
      home/skills/set/g/SKILL.md: *open
    model: [fine]
    user: [fine]
    problems: *errors
---
name: valid YAML gives DSH's values
steps:
  - files:
      home/skills/a/SKILL.md: &a "---\nname: a # note\ndescription: >- # note\n  One\n  two\n\n  three\ndisable-model-invocation: true # note\n---\n"
      home/skills/b/SKILL.md: &b "---\n{ name: b, description: \"C:\\\\new\\t\\u00e9\", whenToUse: Now }\n---\n"
      home/skills/c/SKILL.md: &c "---\n  name: on\n  text: &text Shared\n  description: *text\n  \"disable-model-invocation\":\n    yes\n---\n"
      home/skills/d/SKILL.md: &d "---\nname: !!str 42\ndescription: |2\n    Indented\n  text\nmetadata:\n  tags: [x, 1]\n---\n"
      home/skills/e/SKILL.md: &e "---\nname: e\ndescription: 'One\n  two' # note\nuser-invocable: 0\n---\n"
    get: &values
      a: { description: "One two\nthree", invocation: { modelInvocable: false } }
      b: { description: "C:\\new\té", whenToUse: Now }
      "on": { description: Shared, invocation: { modelInvocable: false } }
      "42": { description: "  Indented\ntext\n", metadata: { tags: [x, 1] } }
      e: { description: One two, invocation: { userInvocable: false } }
    problems: []
  - get: { a: &flat { provider: filesystem }, b: *flat, "on": *flat, "42": *flat, e: *flat }
  - remove: [home/skills]
    user: []
  - files:
      home/skills/set/a/SKILL.md: *a
      home/skills/set/b/SKILL.md: *b
      home/skills/set/c/SKILL.md: *c
      home/skills/set/d/SKILL.md: *d
      home/skills/set/e/SKILL.md: *e
    get: *values
    problems: []
---
name: flat files that only DSH's stricter reading drops are not lost between the two
files:
  home/skills/margin/SKILL.md: "---\nname: margin\ndescription: \"One\nuser: two\"\n---\n"
  home/skills/agent/SKILL.md: "---\nname: 007\ndescription: Licensed\n---\n"
  home/skills/loose.md: "---\nname: loose\ndescription: Use when: loose\n---\n"
  home/skills/kept.md: "---\nname: kept\ndescription: Loose and clean\n---\n"
  home/skills/README.md: "# My skills\n"
steps:
  - model: ["007", kept, loose, margin]
    get:
      margin: { description: "One user: two", provider: skill-recursive }
      loose: { provider: skill-recursive }
      kept: { provider: filesystem }
    problems: [{ severity: note, skill: loose }]
---
name: a root's own documents are not skills, and a renamed skill is known by the name that it declares
files:
  home/skills/notes.md: "---\ntitle: Notes\ndescription: Private\n---\n"
  home/skills/set/技能/SKILL.md: "---\nname: My Skill\ndescription: Declared\n---\n"
  home/skills/set/fuzz/SKILL.md: "---\nname: API Fuzzing\ndescription: Renamed\n---\n"
steps:
  - model: [fuzz, my-skill]
    rpc: skillPreferences/why
    args: { name: API Fuzzing }
    gives: { skill: { name: fuzz }, problems: [{ message: ~loads as `fuzz` }] }
  - { rpc: skillPreferences/why, args: { name: notes }, gives: { problems: [{ severity: note, message: ~taken for a document }] } }
---
name: a body that is not UTF-8 is refused, however far down the damage is
files:
  home/skills/flat/SKILL.md: { bytes: "---\nname: flat\ndescription: D\n---\n\xb2\xbb\xd2\xaa\n" }
  home/skills/set/near/SKILL.md: { bytes: "---\nname: near\ndescription: D\n---\nFine\n\xb2\xbb\xd2\xaa\n" }
  home/skills/set/far/SKILL.md: { bytes: "---\nname: far\ndescription: D\n---\nxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\
    xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx\xb2\xbb\xd2\xaa\n" }
steps:
  - user: []
    problems: [{ skill: flat, line: 5, mend: save as UTF-8 }, { skill: far, mend: save as UTF-8 }, { skill: near, line: 6 }]
---
name: a skill that its `agents/openai.yaml` keeps from the model is the user's alone
skills: [home/skills/set/shy, home/skills/set/open, home/skills/set/unclear, home/skills/flat]
files:
  home/skills/set/shy/agents/openai.yaml: "policy: {allow_implicit_invocation: false}\n"
  home/skills/flat/agents/openai.yaml: "policy: {allow_implicit_invocation: false}\n"
  home/skills/set/open/agents/openai.yaml: "interface:\n  display_name: Open\n"
  home/skills/set/unclear/agents/openai.yaml: "policy:\nallow_implicit_invocation: false\n"
steps:
  - { model: [flat, open], user: [flat, open, shy, unclear], problems: [{ skill: unclear }, { skill: shy, code: user-only }] }
  - { rpc: skillPreferences/why, args: { name: shy }, gives: { skill: { state: user-only }, problems: [{ message: ~openai.yaml }] } }
  - { files: { home/skills/set/open/agents/openai.yaml: "policy:\r\n  allow_implicit_invocation: false\r\n" }, model: [flat] }
  - { remove: [home/skills/set/shy/agents], model: [flat, shy] }
