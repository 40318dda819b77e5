// What all views say, in English and in Chinese.
export const COMMON = {
  language: ['en', 'zh'],
  skills: ['Skills', '技能'],
  loading: ['Loading…', '加载中…'],
  retry: ['Try again', '重试'],
  broken: ['This skillbox view failed. Try again', 'skillbox 的这个视图出错了，点击重试'],
  close: ['Close', '关闭'],
  save: ['Save', '保存'],
  add: ['Add', '添加'],
  undo: ['Undo', '撤销'],
  showMore: ['Show more ({n} left)', '显示更多（还有 {n} 项）'],
  cost: ['{chars} characters, about {tokens} tokens', '{chars} 个字符，约 {tokens} token'],
  tokens: ['{n} tokens', '{n} token'],
  removeFor: ['Remove: {name}', '移除：{name}'],
  noSkills: [
    'No skills yet. Put a folder with a SKILL.md, at any depth, in ~/.dsh/skills or in a project’s .dsh/skills.',
    '还没有技能。把含有 SKILL.md 的文件夹放进 ~/.dsh/skills 或项目的 .dsh/skills，层级不限。',
  ],
  noMatches: ['No skill matches. Try other words, or fewer filters.', '没有匹配的技能。请换个说法，或减少筛选条件。'],
  loadFailed: ['Could not read from DSH:', '无法从 DSH 读取：'],
  notSaved: ['Not saved:', '未保存：'],
  saving: ['Saving…', '正在保存…'],
  undone: ['Undone.', '已撤销。'],
  dismiss: ['Dismiss', '知道了'],
  nothingChanged: ['Nothing was changed.', '没有任何改动。'],
  skillCount: ['{n} skills', '{n} 个技能'],
  'skillCount.one': ['1 skill', '1 个技能'],
  'did.addEntry': ['Added {entry} to “{label}”.', '已把 {entry} 加入“{label}”。'],
  'did.removeEntry': ['Removed {entry} from “{label}”.', '已从“{label}”中移除 {entry}。'],

  // The page's frame
  views: ['Views', '视图'],
  'view.library': ['Library', '技能库'],
  'view.try': ['Try a message', '试一条消息'],
  'view.groups': ['Groups', '分组'],
  'view.problems': ['Problems', '问题'],
  'view.settings': ['Settings', '设置'],
  workspace: ['Workspace', '工作区'],
  allProjects: ['All projects', '所有项目'],
  appliesInGeneral: [
    'Changes apply to every project that has no choice of its own.',
    '修改对所有没有单独设置的项目生效。',
  ],
  appliesToProject: ['Changes apply to {project} alone.', '修改只对 {project} 生效。'],
  appliesToRepository: [
    'Changes apply to the repository {project}, and so also to {others}.',
    '修改对仓库 {project} 生效，因此也影响 {others}。',
  ],
  workspaceGone: ['This workspace is gone. Pick another one.', '这个工作区已不存在，请另选一个。'],

  // When skillbox does not fit DSH's page
  'start.missing': [
    'Some of skillbox’s views cannot work, because this DSH’s page lacks: {cause}.',
    'skillbox 的部分界面无法使用，因为这个 DSH 的页面缺少：{cause}。',
  ],
  'start.failed': ['skillbox could not add its views: {cause}.', 'skillbox 无法添加界面：{cause}。'],
  'start.advice': [
    'Look for a newer skillbox. Until then, use the skillbox command.',
    '请查看是否有新版 skillbox。在此之前，可以使用 skillbox 命令。',
  ],
} as const
