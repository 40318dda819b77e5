// What `groups` and `/skillset` say.
import type { Message } from './message.ts'

export const GROUP_MESSAGES: Message[] = [
  ['1 group', '1 个分组'],
  ['{} groups', '{1} 个分组'],
  ['1 rule', '1 条规则'],
  ['{} rules', '{1} 条规则'],

  // What a change did
  ['Turned {} on.', '已开启“{1}”。'],
  ['Turned {} on, in place of {}.', '已开启“{1}”，取代“{2}”。'],
  ['Turned {} off.', '已关闭“{1}”。'],
  ['Turned {} on for one turn.', '已开启“{1}”，仅限一轮。'],
  ['Turned {} on for one turn, in place of {}.', '已开启“{1}”，仅限一轮，取代“{2}”。'],
  ['Turned {} on by default.', '已默认开启“{1}”。'],
  ['Turned {} on by default, in place of {}.', '已默认开启“{1}”，取代“{2}”。'],
  ['Turned {} off by default.', '已默认关闭“{1}”。'],
  ['Turned every group off by default.', '已默认关闭所有分组。'],
  ['Turned every group off in this conversation.', '已关闭此对话中的所有分组。'],
  ['Went back to your default selection: {}.', '已恢复默认选择：{1}。'],
  ['Went back to your default selection: none.', '已恢复默认选择：不开启任何分组。'],
  ['Created {}, with {} member{}.', '已创建“{1}”，有 {2} 个成员。'],
  ['Changed {}, with {} member{}.', '已修改“{1}”，有 {2} 个成员。'],
  ['Deleted {}.', '已删除“{1}”。'],
  ['Reordered the groups.', '已调整分组顺序。'],
  ['Showed the model the skills that are in no group.', '已向模型显示未分组的技能。'],
  ['Hid the skills that are in no group from the model.', '已向模型隐藏未分组的技能。'],
  ['Saved rule {} for {}.', '已保存“{2}”的规则。'],
  ['Deleted rule {}.', '已删除一条规则。'],
  ['Undid: {~}', '已撤销：{1}'],
  ['There is nothing to undo.', '没有可撤销的操作。'],
  ['There is no switch to undo.', '没有可撤销的切换。'],
  ['Started afresh. A copy of the old file is beside it.', '已重置。旧文件的副本保存在它旁边。'],
  ['Imported {~} and {~}.{~}', '已导入 {1}和 {2}。{3}'],
  ['Imported {~} and {~}, in place of {~}.{~}', '已导入 {1}和 {2}，取代原有的 {3}。{4}'],
  [
    ' {} is now called {} skills, so that `/skillset` can reach it.{~}',
    '“{1}”已改名为“{2} skills”，以便 `/skillset` 能找到它。{3}',
  ],
  [
    ' Skipped {} with no name, a repeated name, no condition or no group.',
    '跳过了 {1} 项（没有名称、重名、没有条件或没有分组）。',
  ],

  // The report of `/skillset`
  [
    'Groups on: none. The model sees {} of {~} ({} masked): {} characters, about {} tokens.',
    '没有开启的分组。模型可见 {2}中的 {1} 个（{3} 个被隐藏）：{4} 个字符，约 {5} token。',
  ],
  [
    'Groups on: {}. The model sees {} of {~} ({} masked): {} characters, about {} tokens.',
    '已开启的分组：{1}。模型可见 {3}中的 {2} 个（{4} 个被隐藏）：{5} 个字符，约 {6} token。',
  ],
  ['{} (mode, {~}, about {} tokens{~}){}', '{1}（模式，{2}，约 {3} token{4}）{5}'],
  ['{} (overlay, {~}, about {} tokens{~}){}', '{1}（叠加，{2}，约 {3} token{4}）{5}'],
  [', on for one turn', '，仅本轮'],
  [', on by a rule', '，由规则开启'],
  ['Usage: {}', '用法：{1}'],
  ['`{}` needs a group. Usage: {}', '`{1}` 后面需要分组名称。用法：{2}'],
  ['{} needs a group to turn on. Usage: {}', '{1} 需要一个要开启的分组。用法：{2}'],
  [
    'There are no groups yet. Make one under Skill groups in the sidebar, or with `skillbox group create`.',
    '还没有分组。可在侧边栏的“技能分组”中创建。',
    'There are no groups yet. Make one under Skill groups in the sidebar.',
  ],
  [
    'In mid-conversation a change appends this whole catalog (about {} tokens); the old one stays.',
    '在对话中途切换会追加整个目录（约 {1} token），旧目录仍会保留。',
  ],

  // Refusals
  ['There is no group "{}". {~}', '没有名为“{1}”的分组。{2}'],
  ['Did you mean "{}"? The groups are: {}.', '是不是“{1}”？现有分组：{2}。'],
  ['The groups are: {}.', '现有分组：{1}。'],
  ['There are no groups yet.', '还没有分组。'],
  ['A group needs a name.', '分组需要名称。'],
  ["A group's name is one line of at most {} characters.", '分组名称只能是一行，最多 {1} 个字符。'],
  [
    'There is a group "{}" already. Change its members, or pick another name.',
    '已有名为“{1}”的分组。请修改它的成员，或换个名称。',
  ],
  ['`{}` has a meaning of its own. Pick another name, such as "{}".', '`{1}` 另有含义。请换个名称，例如“{2}”。'],
  [
    '"{}" is not a skill\'s name, a pattern such as azure-* or a folder in a skill root such as folder:my-skills.',
    '“{1}”不是技能名称、通配符（如 azure-*）或技能文件夹（如 folder:my-skills）。',
  ],
  [
    '{} has no member "{}". A pattern or a folder can only be removed whole.',
    '“{1}”没有成员“{2}”。通配符或文件夹只能整体移除。',
  ],
  ['Name every group exactly once.', '分组刚刚有变动，请重试。', 'The groups have just changed. Try again.'],
  ['There is no rule "{}".', '这条规则已不存在。'],
  ['A rule needs a workspace, a preset or a keyword.', '规则至少需要路径、预设或关键词中的一项。'],
  ['Something else has been changed since, so nothing was undone.', '之后又有其他修改，因此没有撤销。'],
  ['The stored groups are in order: nothing was reset.', '分组数据正常，没有重置。'],
  ['Nothing was imported: this is not an export of groups: {}.', '没有导入任何内容，这不是分组的导出文件：{1}。'],
  ['Nothing was imported, because of the group {}: {~}', '没有导入任何内容，原因在分组 {1}：{2}'],
  ['Nothing was changed: {~}. Fix or delete that file.', '没有任何改动：{1}。请修复或删除该文件。'],

  // Problems
  ['the stored groups cannot be used, so {~}: {}', '分组数据无法使用，因此{1}：{2}'],
  ['the last good groups hold', '沿用上一份正常的分组'],
  ['{} cannot be used: {}. To change groups, {~}.', '{1} 无法使用：{2}。要修改分组，请{3}。'],
  [
    'fix the file, or start afresh with `skillbox group reset`, which keeps a copy',
    '修复该文件，或在“分组”中重置（会保留副本）',
    'fix the file, or start afresh under Groups, which keeps a copy',
  ],
  ['every group is off, because {~}', '所有分组都已关闭，因为{1}'],
  ['the selection in `{}` for conversation {} cannot be used: {}', '`{1}` 中对话 {2} 的选择无法使用：{3}'],
  ['fix or delete that file', '修复或删除该文件'],
  ['`{}` in group {} matches no skill here', '分组“{2}”中的 `{1}` 在这里没有匹配的技能'],
  [
    'it counts if such a skill appears; `{}` takes it out',
    '出现这样的技能后即生效；可在“分组”中移除',
    'it counts if such a skill appears; you can remove it under Groups',
  ],
  ['rule {} is for a group that does not exist', '规则 {1} 对应的分组不存在'],
  ['`{}` removes it', '`{1}` 可以删除它'],
  ['`{}` does not mean the group {}', '`{1}` 并不表示分组“{2}”'],
  [
    'type `{}`, or rename it with `skillbox group edit`',
    '输入 `{1}`，或在“分组”中给它改名',
    'type `{1}`, or rename it under Groups',
  ],
]
