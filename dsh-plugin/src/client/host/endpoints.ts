// The endpoints that the page calls, each with its arguments and its answer.
import type * as api from '../api.generated.ts'

export interface Place {
  cwd?: string
  sessionId?: string
  preset?: string
}

/** The part of JSON Schema that `settings-schema` in `wit/` describes. */
export interface Schema {
  type?: string
  enum?: (string | boolean)[]
  anyOf?: Schema[]
  minimum?: number
  notBelow?: string
  items?: { format?: string; oneOf?: { const: string; title: string }[] }
}

export type Values = Record<string, unknown>

export interface Form {
  section: string
  schema: { properties?: Record<string, Schema> } | null
  /** What is in force. */
  values: Values | null
  /** What the user's file says, with the entries that are not in force. */
  written: Values
}

export interface Queries {
  'skillPreferences/browse': [api.Browse, api.Rows]
  'skillPreferences/tree': [api.Tree, api.Branches]
  'skillPreferences/summary': [object, api.Summary]
  'skillPreferences/projects': [api.Workspaces, api.Projects]
  'skillPreferences/why': [api.Why, api.Story]
  'skillPreferences/doctor': [object, api.Checkup]
  'skillRecursive/read': [api.Read, api.SkillText]
  'skillRecursive/lint': [api.Lint, api.Findings]
  'skillRecursive/otherAgents': [object, api.OtherAgents]
  'skillSearch/rank': [api.Search, api.Ranking]
  'skillSearch/budget': [object, api.Budget]
  'skillSearch/usage': [object, api.Usage]
  'skillSearch/catalog': [{ afterMessage: string }, api.CatalogLines]
  'skillGroups/state': [{ brief: true }, api.Status]
  'skillPreferences/overview': [api.Filter, api.Overview]
  'skillGroups/matches': [api.Members, api.Matches]
  'skillGroups/export': [object, api.Export]
  'skillbox/forms': [object, { forms: Form[] }]
}

export interface GroupChanges {
  apply: api.Apply
  toggle: api.Toggle
  allOff: object
  clear: object
  undo: api.UndoOnly
  reset: object
  saveGroup: api.SaveGroup
  setMembers: api.SetMembers
  deleteGroup: api.Delete
  reorder: api.Reorder
  setPolicy: api.SetPolicy
  setUi: api.SetUi
  saveRule: api.SaveRule
  deleteRule: api.Delete
  import: api.Import
}

export interface ChoiceChanges {
  choose: api.Choose
  pin: api.Pin
  prefer: api.Prefer
  rename: api.Rename
}

export type Changes = {
  [Method in keyof GroupChanges as `skillGroups/${Method}`]: [GroupChanges[Method] & { brief: true }, api.Status]
} & {
  [Method in keyof ChoiceChanges as `skillPreferences/${Method}`]: [ChoiceChanges[Method], api.Chosen]
} & {
  'skillPreferences/undo': [api.Undo, api.Undone]
  'skillPreferences/seen': [api.See, api.Seen]
  'skillbox/configure': [{ section: string; values: Values; from: Values }, unknown]
}
