// What `preferences` and `search` say of choices and counts.
import type { Message } from './message.ts'

export const SKILL_MESSAGES: Message[] = [
  ['1 skill', '1 个技能'],
  ['{} skills', '{1} 个技能'],

  // Problems
  ['there is a choice for `{}`, but no skill here has that name', '有针对 `{1}` 的设置，但这里没有这个技能'],
  [
    'it holds if the skill appears; `{}` withdraws it',
    '该技能出现后即生效；可在“技能库”底部清除',
    'it holds if the skill appears; you can forget it at the foot of the Library',
  ],
  ['there is a choice for a folder, but {~}', '有针对某个文件夹的设置，但{1}'],
  ['no skill here lies in `{}`', '`{1}` 中没有技能'],
  ['no skill here lies in `{}` (did you mean `{}`?)', '`{1}` 中没有技能（是不是 `{2}`？）'],
  [
    'it holds if skills appear there; {} withdraws it',
    '那里出现技能后即生效；也可以从设置文件中删除该项',
    'it holds if skills appear there; you can delete its entry from the settings file',
  ],
  [
    '`skillbox prefer {}` uses this copy; `skillbox rename` with its path lets you use both',
    '在“技能库”中打开该技能，即可改用这个副本，或改名后同时使用',
    'open the skill in the Library to use this copy, or to rename it and use both',
  ],
  ['`{}` was to be called `{}`, but it is no longer here', '`{1}` 本应改名为 `{2}`，但它已不在这里'],
  ['change or delete its entry under `{}`', '修改或删除 `{1}` 下的对应项'],
  ['there are choices for the project `{}`, but that folder is gone', '有针对项目 `{1}` 的设置，但该文件夹已不存在'],
  [
    'if it has moved, change its path under `{}`; otherwise delete its entry there',
    '如果它被移动了，请修改 `{1}` 下的路径；否则删除该项',
  ],
  ['`{}` is only the folder: the file in it names the skill `{}`', '`{1}` 只是文件夹名，其中的文件把技能命名为 `{2}`'],
  ['use that name: `{}`', '请使用该名称', 'use that name'],
  [
    "it {} in this folder, which is not searched: DSH takes a project's skills only from its top, `{}`, where `.git` is",
    '它可能在这个未被搜索的文件夹中：DSH 只从项目顶层（`.git` 所在的 `{2}`）读取技能',
  ],
  [
    'move it to `.agents/skills` at the top, or add this folder to `{}`',
    '把它移到顶层的 `.agents/skills`，或把这个文件夹加入`{1}`',
  ],
  ['the records for `undo` and `seen` cannot be used: {}', '撤销和“已看”的记录无法使用：{1}'],
  [
    'the records for `undo` and `seen` cannot be used; `skillbox doctor` tells why',
    '撤销和“已看”的记录无法使用，原因见“问题”',
    'the records for Undo and for new skills cannot be used; see Problems',
  ],
  [
    'fix the file, or delete it to start again; your choices are not in it',
    '修复该文件，或删除它重新开始；你的设置不在其中',
  ],
  ['the counts of loads cannot be used, so no more are counted: {}', '加载次数的记录无法使用，因此不再统计：{1}'],
  ['fix the file, or delete it to start again', '修复该文件，或删除它重新开始'],
  [
    'this conversation gets a general catalog, because its record cannot be used: {}',
    '此对话的记录无法使用，因此得到通用目录：{1}',
  ],
  ['delete it from `{}`', '从 `{1}` 中删除它'],

  // Refusals
  ['there is no skill `{}`', '没有技能 `{1}`'],
  ['`{}` has no skill `{}`', '`{1}` 中没有技能 `{2}`'],
  [
    '`{}` is not a skill name: use lower-case letters, digits and hyphens',
    '`{1}` 不是合法的技能名称：请使用小写字母、数字和连字符',
  ],
  ['another skill is called `{}`; choose another name', '已有技能叫 `{1}`，请换个名称'],
  ['there is no skill at `{}`{}', '`{1}` 处没有技能', 'there is no skill at `{1}`'],
  ['fix `{}` first: it is not a map of maps', '请先修复 `{1}`：它的结构不正确'],
  ['that change has been undone already, or is too old to undo', '该修改已被撤销，或因太早而无法撤销'],

  // Notes on a change
  ['it had been changed by hand since, so the settings stay', '它之后又被修改过，因此设置保持不变'],
  ['the model still does not see `{}`: {~}', '模型仍然看不到 `{1}`：{2}'],
  ['its group {} is off', '它所在的分组“{1}”未开启'],
  [
    'it is in no group, and the default policy is `none`',
    '它不属于任何分组，而未分组的技能已被隐藏',
    'it is in no group, and such skills are hidden',
  ],
  ['its frontmatter has {}', '它的作者不允许模型加载它'],
  ['you turned {} off{}', '你已把它关闭'],
  ['you made {} manual{}', '你已把它设为手动'],
  [
    'the budget of {} characters is used up; the model is told of it when a message needs it, and can load it',
    '{1} 个字符的预算已用完；消息需要时，模型会得知并加载它',
  ],
  [
    'this project has its own choice for `{}`; `{}` withdraws it',
    '本项目对 `{1}` 另有设置',
    'this project has its own choice for `{1}`',
  ],
  [
    '`{}` still has the choice of a project around this one; reset it there',
    '`{1}` 仍受外层项目的设置影响，请在那里清除',
  ],
  ['`{}` is still pinned in general{}', '`{1}` 在通用设置中仍被置顶'],
  ['`{}` is still pinned for this project{}', '`{1}` 在本项目中仍被置顶'],
  ['for {~} in `{}` ({}), {~}', '`{2}` 中有 {1}（{3}）：{4}'],
  ['a choice by name, for a deeper folder or for the project comes first', '针对名称、更深文件夹或项目的设置优先'],
  ['the name goes to a copy elsewhere', '名称归别处的副本所有'],
  [
    'another copy still wins: this one is off or masked, or another is preferred for that name',
    '仍在使用另一个副本：这个已关闭或被分组隐藏，或该名称另有优先副本',
  ],
]
