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
 * If this is left out, the stored choice is withdrawn.
 */
choice?: Choice, 
/**
 * For the project of `cwd` alone.
 */
project?: boolean, 
/**
 * If a skill or folder would get this choice anyway, store no choice for it and withdraw its old one.
 */
onlyIfDifferent?: boolean, };
export type Pin = { 
/**
 * As for `choose`.
 */
names: Array<string>, pinned: boolean, project?: boolean, };
export type Prefer = { 
/**
 * `folder:X`, whose copies are to win.
 */
folder: string, 
/**
 * Prefer the folder only for these names. Without any, prefer it for all names.
 */
names?: Array<string>, 
/**
 * Take the preference back.
 */
withdraw?: boolean, project?: boolean, };
export type Rename = { 
/**
 * The skill's file or its folder: absolute, or relative to its root.
 */
path: string, 
/**
 * The new name. Giving the file's original name takes a rename back.
 */
name: string, };
export type Undo = { 
/**
 * The `undo` of a [`Chosen`]. Without it, the last change.
 */
id?: string, };
export type Undone = { 
/**
 * The change that was taken back, as a command: `disable folder:x`.
 */
change: string, notes: Array<string>, };
export type Chosen = { 
/**
 * Every name and folder that was meant.
 */
names: Array<string>, 
/**
 * How many skills lie in the folders among `names`, including the files that lost their name.
 */
inFolders: number, 
/**
 * The project that the choice is for.
 */
project: string | null, 
/**
 * What the user may not expect, such as a name that no skill has.
 */
notes: Array<string>, 
/**
 * Stands for this change in `undo`. None if nothing was changed.
 */
undo: string | null, };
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
 * The choice was made for this project, not in general.
 */
forProject: boolean, pinned: boolean, invocation: Invocation, steps: Array<Step>, };
export type AbsentSkill = { name: string, choice: Choice, forProject: boolean, 
/**
 * The skill's description when the choice was made. May be empty.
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
 * The other files that claim the name.
 */
copies: Array<LostCopy>, 
/**
 * The choice that is stored for this name, if no skill has the name now.
 */
absent: AbsentSkill | null, 
/**
 * The problems of every file that claims the name, loaded or not.
 */
problems: Array<Problem>, 
/**
 * If no skill has the name, the names that are close to it.
 */
near: Array<string>, };
export type Checkup = { 
/**
 * No skill is lost, and every setting is in force.
 */
healthy: boolean, 
/**
 * Each problem once, worst first.
 */
problems: Array<Problem>, 
/**
 * The problems grouped by severity and code. The kinds that lose a skill come first.
 */
kinds: Array<ProblemKind>, };
export type ProblemKind = { severity: Severity, code: string, count: number, 
/**
 * What they have in common, in English.
 */
summary: string, };
export type Filter = { 
/**
 * `folder:X`
 */
folder?: string, 
/**
 * A pattern with `*` and `?`, or a part of a name.
 */
pattern?: string, };
export type Overview = { 
/**
 * The names that pass the filter, if there is one.
 */
matching: Array<string> | null, 
/**
 * The files that pass the filter but lost their name to another file.
 */
lost: Array<LostCopy>, 
/**
 * How many names have several files, whatever the filter.
 */
clashes: number, 
/**
 * By name, what is different since the user last called `seen`.
 */
marks: { [key in string]: Mark }, 
/**
 * The user's or the project's skills have not been recorded yet, so they can have no marks. `seen` with `first`
 * records them.
 */
isFirstLook: boolean, };
export type LostCopy = { name: string, description: string, source: string, folder: string | null, path: string | null, 
/**
 * `folder:X` for this file's folder, to pass to `prefer` and `skillRecursive/read`.
 */
subject: string, };
export type Mark = "new" | "changed" | "otherCopy";
export type See = { 
/**
 * Record the user's or the project's skills only if they have never been recorded, and keep all marks.
 */
first?: boolean, };
export type Seen = { 
/**
 * How many marks were taken off.
 */
cleared: number, };
export type Browse = { 
/**
 * The `path` of a [`Branch`].
 */
folder?: string, only?: Only, 
/**
 * Just these names, in this order.
 */
among?: Array<string>, except?: Array<string>, 
/**
 * Names that are not filtered by `only`, so that a row stays in place when the user changes it.
 */
keep?: Array<string>, 
/**
 * The most rows to give. Without it, all.
 */
limit?: number, };
export type Only = "on" | "manual" | "off" | "pinned" | "masked" | "overBudget" | "new" | "clashing" | "overridden";
export type Rows = { 
/**
 * How many skills pass, whatever the limit.
 */
matching: number, rows: Array<Row>, 
/**
 * If `folder` is the only filter, the files in that folder that lost their name to another file.
 */
lost: Array<LostCopy>, gated: boolean, };
export type Row = { 
/**
 * The choice was made for this skill by name, not for a folder: in the project that was asked about or, without a
 * project, in general.
 */
hasOwnChoice: boolean, 
/**
 * How many other files claim its name.
 */
copies: number, 
/**
 * If no project was asked about, the projects that have their own choice for it.
 */
overriddenIn: Array<string>, name: string, description: string, source: string, 
/**
 * Its folder relative to its root.
 */
folder: string | null, 
/**
 * `on`, or the code of the last step that narrowed it.
 */
state: string, choice: Choice, 
/**
 * The choice was made for this project, not in general.
 */
forProject: boolean, pinned: boolean, invocation: Invocation, steps: Array<Step>, };
export type Tree = { 
/**
 * The paths of the folders whose subfolders are wanted. A root's subfolders are always given.
 */
open: Array<string>, };
export type Branches = { branches: Array<Branch>, };
export type Branch = { path: string, label: string, 
/**
 * 0 for a root.
 */
depth: number, hasBranches: boolean, 
/**
 * `folder:X`, for `choose`, `pin` and `prefer`.
 */
subject: string, 
/**
 * How many skills the folder holds, including the files that lost their name.
 */
skills: number, 
/**
 * How many of them the model may load.
 */
forModel: number, 
/**
 * How many of its files share their name with another file.
 */
clashes: number, choice: Choice, forProject: boolean, pinned: boolean, preferred: boolean, 
/**
 * Exact, in UTF-16 units, with each line's newline.
 */
catalogChars: number, 
/**
 * An estimate.
 */
catalogTokens: number, };
export type Summary = { skills: number, 
/**
 * How many are in the catalog of a conversation that has had no message.
 */
listed: number, gated: boolean, absent: Array<AbsentSkill>, marks: { [key in string]: Mark }, isFirstLook: boolean, 
/**
 * How many problems are errors: a skill is lost, or a setting is not in force.
 */
errors: number, 
/**
 * The errors that are about the settings, the stored files or a component.
 */
faults: Array<Problem>, 
/**
 * Exact, in UTF-16 units, with each line's newline.
 */
catalogChars: number, 
/**
 * An estimate.
 */
catalogTokens: number, };
export type Workspaces = { paths: Array<string>, };
export type Projects = { 
/**
 * For each path, the project under which its choices are stored. None if the folder is gone.
 */
projects: Array<string | null>, };
export type Read = { name: string, 
/**
 * `folder:X`, for the copy in that folder. Without it, the file that has the name.
 */
from?: string, };
export type SkillText = { name: string, description: string, source: string, path: string, 
/**
 * The text between the `---` lines.
 */
frontmatter: string, content: string, 
/**
 * The other files in its folder, relative to that.
 */
files: Array<string>, 
/**
 * There are more files than are listed.
 */
hasMoreFiles: boolean, };
export type Lint = { 
/**
 * Absolute paths of files and folders in the skill roots.
 */
paths: Array<string>, };
export type Findings = { 
/**
 * How many skills load.
 */
skills: number, 
/**
 * Each problem once, worst first.
 */
problems: Array<Problem>, };
export type OtherAgents = { 
/**
 * The agents that have skills which are not in use here.
 */
agents: Array<OtherAgent>, };
export type OtherAgent = { 
/**
 * For the setting `agents`.
 */
id: string, label: string, path: string, };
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
 * How many skills the budget moved out of the catalog.
 */
moved: number, 
/**
 * How many of the skills that stay have a shortened description.
 */
shortened: number, 
/**
 * If not all skills fit unshortened, the skills that stay, grouped by why they got a place.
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
export type Usage = { 
/**
 * Loads are being counted.
 */
counts: boolean, 
/**
 * By name. A skill that was never loaded is left out.
 */
skills: { [key in string]: Loads }, };
export type Loads = { byModel: number, 
/**
 * With `/name`.
 */
byUser: number, 
/**
 * The time of the last load, in seconds since 1970.
 */
lastAt: number, };
export type CatalogLines = { 
/**
 * The most wanted first. The model gets them in the order of their names.
 */
lines: Array<CatalogLine>, 
/**
 * How many skills the budget left out.
 */
moved: number, gated: boolean, 
/**
 * Exact, in UTF-16 units, with each line's newline.
 */
catalogChars: number, 
/**
 * An estimate.
 */
catalogTokens: number, };
export type CatalogLine = { name: string, 
/**
 * As much of the description as the model gets.
 */
description: string, 
/**
 * None if the skill did not compete for room.
 */
cause: Cause | null, };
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
 * Holds if any keyword is a word of the user's message, in any case. A Chinese keyword may be any part of the
 * message.
 */
keywords: Array<string>, };
export type Ui = { sidebarEntry: boolean, composerChip: boolean, };
export type Apply = { group: string, forTurn?: boolean, };
export type Toggle = { group: string, enabled: boolean, };
export type SaveGroup = { group: GroupEdit, 
/**
 * The name and the note that the edit started from. If one of them is different by now, the edit is refused.
 */
from?: GroupEdit, };
export type GroupEdit = { id?: string, name?: string, members?: Array<string>, note?: string, kind?: Kind, };
export type SetMembers = { group: string, add?: Array<string>, remove?: Array<string>, };
export type Delete = { id: string, };
export type Reorder = { ids: Array<string>, };
export type SetPolicy = { defaultPolicy: DefaultPolicy, };
export type SetUi = { sidebarEntry?: boolean, composerChip?: boolean, };
export type SaveRule = { rule: RuleEdit, };
export type RuleEdit = { id?: string, group: string, match: Conditions, 
/**
 * The conditions that the edit started from. A condition is changed only where `match` differs from these.
 */
from?: Conditions, };
export type UndoOnly = { 
/**
 * The `undo` of a [`Status`]. If something else has been changed since, the call is refused.
 */
only?: string, };
export type Members = { members: Array<string>, };
export type Matches = { 
/**
 * The skills that the members stand for.
 */
names: Array<string>, 
/**
 * The skills among `names` that a pattern or a folder stands for.
 */
covered: Array<string>, 
/**
 * The members that are patterns.
 */
patterns: Array<string>, 
/**
 * The folders, down to three levels, that can be members.
 */
folders: Array<string>, };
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
 * Why the stored state cannot be used. Changes are refused until it is fixed or `reset`.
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
 * The groups among `activeIds` that a rule turned on.
 */
byRule: Array<string>, 
/**
 * The groups among `activeIds` that are on only until the turn ends.
 */
forTurn: Array<string>, 
/**
 * The conversation has no selection of its own, and the groups that are on are those that a new one would start
 * with.
 */
isDefault: boolean, };
export type Preview = { id: string, 
/**
 * How many skills its members match.
 */
skillCount: number, 
/**
 * How many of those the model may load while the group is on.
 */
forModel: number, 
/**
 * What the skills that the model may load from this group cost, capped at the budget.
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
