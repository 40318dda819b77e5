// Generated from components/api by `make api`. Do not edit.
export type Invocation = { modelInvocable: boolean, userInvocable: boolean, };
export type Cost = { 
/**
 * Exact, in UTF-16 units, with each line's newline.
 */
catalogChars: number, 
/**
 * An estimate.
 */
catalogTokens: number, };
export type Severity = "error" | "warning" | "note";
export type Problem = { severity: Severity, code: string, path: string | null, line: number | null, skill: string | null, message: string, excerpt: string | null, mend: string | null, };
export type Choice = "on" | "manual" | "off";
export type Choose = { 
/**
 * Names, `folder:X`, or patterns with `*` and `?`, which stand for the skills that they match now.
 */
names: Array<string>, 
/**
 * Without one, the choice is withdrawn.
 */
choice?: Choice, 
/**
 * For the project of `cwd` alone.
 */
project?: boolean, };
export type Chosen = { 
/**
 * Every name and folder that was meant.
 */
names: Array<string>, 
/**
 * How many skills lie in those folders, with those that lost their name.
 */
inFolders: number, 
/**
 * The project that the choice is for.
 */
project: string | null, 
/**
 * What the user may not expect, such as a name that no skill has.
 */
notes: Array<string>, };
export type SkillTable = { skills: Array<SkillRow>, 
/**
 * Choices for skills that are not here now.
 */
absent: Array<AbsentSkill>, project: string | null, gated: boolean, 
/**
 * How many problems lose a skill or a setting. `doctor` lists them.
 */
errors: number, 
/**
 * Exact, in UTF-16 units, with each line's newline.
 */
catalogChars: number, 
/**
 * An estimate.
 */
catalogTokens: number, };
export type SkillRow = { name: string, description: string, source: string, 
/**
 * Its folder relative to its root.
 */
folder: string | null, 
/**
 * `on`, or the code of the last step that narrowed it.
 */
state: string, choice: Choice, 
/**
 * The choice is the project's own.
 */
forProject: boolean, pinned: boolean, invocation: Invocation, steps: Array<Step>, };
export type AbsentSkill = { name: string, choice: Choice, forProject: boolean, 
/**
 * As it was when the choice was made. May be empty.
 */
description: string, source: string, };
export type Step = { 
/**
 * `author`, `gate` or a component's name.
 */
by: string, code: string, subject: string, text: string, 
/**
 * What would change it.
 */
remedy: string | null, };
export type Why = { name: string, };
export type Story = { name: string, 
/**
 * The winner of the name.
 */
skill: SkillRow | null, 
/**
 * The winner's file or folder.
 */
path: string | null, 
/**
 * A choice that waits for the skill to come back.
 */
absent: AbsentSkill | null, 
/**
 * About every file that claims the name, loaded or not.
 */
problems: Array<Problem>, 
/**
 * If no skill has the name, those that come close.
 */
near: Array<string>, };
export type Checkup = { 
/**
 * No skill is lost, and every setting is in force.
 */
healthy: boolean, 
/**
 * Each once, worst first.
 */
problems: Array<Problem>, 
/**
 * The problems gathered. Those that lose a skill come first.
 */
kinds: Array<ProblemKind>, };
export type ProblemKind = { severity: Severity, code: string, count: number, 
/**
 * What they have in common, in English.
 */
summary: string, };
export type Search = { query: string, 
/**
 * 10 unless given.
 */
limit?: number, };
export type Ranking = { names: Array<string>, };
export type Budget = { 
/**
 * The limit on the whole catalog.
 */
catalogBudget: number | null, 
/**
 * The limit on what skillbox adds to DSH's own skills.
 */
addedBudget: number | null, 
/**
 * How many skills it moved out of the catalog.
 */
moved: number, 
/**
 * How many of those that stay are shortened.
 */
shortened: number, 
/**
 * If not all skills fit whole: those that stay, by the cause.
 */
kept: Array<Kept>, 
/**
 * What the catalog would cost with no budget.
 */
unlimited: Cost, 
/**
 * A limit on the whole catalog that is worth setting, if there is none and the catalog is large.
 */
suggested: number | null, };
export type Cause = "pinned" | "matched" | "project" | "member" | "used" | "general";
export type Kept = { cause: Cause, 
/**
 * The most wanted first.
 */
names: Array<string>, };
export type Kind = "exclusive" | "additive";
export type DefaultPolicy = "all" | "none";
export type Group = { id: string, name: string, 
/**
 * Names, patterns such as `azure-*`, and folders such as `folder:obsidian-skills`.
 */
members: Array<string>, note: string, kind: Kind, };
export type Rule = { id: string, 
/**
 * The id of the group that it turns on.
 */
group: string, match: Conditions, };
export type Conditions = { 
/**
 * A part of the working directory, in any case.
 */
workspace: string, preset: string, 
/**
 * Any one of them is a word of the user's message, in any case. In Chinese, a part of it.
 */
keywords: Array<string>, };
export type Ui = { sidebarEntry: boolean, composerChip: boolean, };
export type Apply = { group: string, forTurn?: boolean, };
export type Toggle = { group: string, enabled: boolean, };
export type SaveGroup = { group: GroupEdit, };
export type GroupEdit = { id?: string, name?: string, members?: Array<string>, note?: string, kind?: Kind, };
export type SetMembers = { group: string, add?: Array<string>, remove?: Array<string>, };
export type Delete = { id: string, };
export type Reorder = { ids: Array<string>, };
export type SetPolicy = { defaultPolicy: DefaultPolicy, };
export type SetUi = { sidebarEntry?: boolean, composerChip?: boolean, };
export type SaveRule = { rule: RuleEdit, };
export type RuleEdit = { id?: string, group: string, match: Conditions, };
export type Import = { 
/**
 * The text of an exported file.
 */
text: string, 
/**
 * Add the groups that have a new name, and change nothing that is there.
 */
merge?: boolean, };
export type Export = { groups: Array<Group>, rules: Array<Rule>, 
/**
 * The default selection.
 */
active: ActiveIds, defaultPolicy: DefaultPolicy, };
export type Status = { ok: boolean, 
/**
 * After a change, what it did.
 */
message: string | null, 
/**
 * After a change to one group, that group.
 */
group: Group | null, state: Shared, selection: Selection, 
/**
 * One for each group, in their order.
 */
previews: Array<Preview>, visibleCount: number, maskedCount: number, totalCount: number, 
/**
 * What `undo` would take back.
 */
undo: string | null, 
/**
 * Why the stored state cannot be used. Changes are refused until it is mended or `reset`.
 */
fault: string | null, effective: Array<Entry>, 
/**
 * Exact, in UTF-16 units, with each line's newline.
 */
catalogChars: number, 
/**
 * An estimate.
 */
catalogTokens: number, };
export type Shared = { groups: Array<Group>, 
/**
 * The default selection.
 */
active: ActiveIds, rules: Array<Rule>, ui: Ui, defaultPolicy: DefaultPolicy, };
export type ActiveIds = { activeIds: Array<string>, };
export type Selection = { activeIds: Array<string>, 
/**
 * Those of them that a rule turned on.
 */
byRule: Array<string>, 
/**
 * Those of them that are on until the turn ends.
 */
forTurn: Array<string>, 
/**
 * The conversation has made no choice of its own.
 */
isDefault: boolean, };
export type Preview = { id: string, 
/**
 * How many skills its members match.
 */
skillCount: number, 
/**
 * What those skills cost, and at most the budget.
 */
own: Cost, 
/**
 * Exact, in UTF-16 units, with each line's newline.
 */
catalogChars: number, 
/**
 * An estimate.
 */
catalogTokens: number, };
export type Entry = { name: string, description: string, source: string, provider: string, folder: string | null, 
/**
 * The names of the groups that it is in.
 */
groups: Array<string>, 
/**
 * It is in the model's catalog.
 */
visible: boolean, 
/**
 * What groups did to it: `active`, `ungrouped`, `policy-none` or `inactive-group`.
 */
reason: string, 
/**
 * The name of the group that decided.
 */
group: string | null, };
