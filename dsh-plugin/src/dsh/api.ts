// All that the Node half of skillbox assumes about DSH. DSH ships no types, so these are written from its source.
import type { Invocation } from '../contract.ts'

/** Names a scope: an agent, a preset, or a key of skillbox's own. DSH compares keys by identity. */
export type ScopeKey = object

export interface SkillSummary {
  name: string
  description: string
  whenToUse?: string
  invocation: Invocation
  source: string
  provider: string
  /** The skill's file, which a click on `/name` opens. */
  path?: string
  resourceBase?: { kind: 'directory'; path: string } | { kind: 'url' | 'opaque' }
}

export interface SkillCandidate extends SkillSummary {
  /** Within one layer, the lowest rank wins a name. A nearer layer wins whatever the rank. */
  rank: number
  /** Handed back to the provider's `get`. */
  locator: unknown
}

export interface SkillDefinition extends SkillSummary {
  content: string
  metadata?: object
}

/** One lookup. Every provider is given the same object. */
export interface Lookup {
  cwd?: string
  scope?: ScopeKey
  signal?: AbortSignal
}

export interface ProviderAnswer {
  candidates: SkillCandidate[]
  /** DSH does not cache a lookup with an incomplete answer. */
  complete: boolean
}

export interface SkillProvider {
  readonly name: string
  list(lookup: Lookup): Promise<ProviderAnswer>
  get(candidate: SkillCandidate, lookup: Lookup): Promise<SkillDefinition | undefined>
}

/** DSH's own provider of flat skills. All but `name` and `list` is private to it. */
export interface FlatProvider {
  readonly name: string
  /** Gives a plain list if it is complete. */
  list: (lookup: Lookup) => Promise<SkillCandidate[] | ProviderAnswer>
  roots(cwd: string | undefined): Promise<{ path: string }[]>
  ctx?: Context
  /** Set once it has ended. */
  disposal?: unknown
}

/** Private to DSH's registry. */
export interface RegistryLayer {
  providers?: { values?(): Iterable<{ provider: Partial<FlatProvider> }> }
}

export interface Skills {
  registerProvider(create: (control: { invalidate: () => void }) => SkillProvider): unknown
  snapshot(lookup: Lookup): Promise<{ skills: SkillSummary[]; complete: boolean }>
  get(name: string, lookup: Lookup): Promise<SkillDefinition | undefined>
  /** Not a public part of DSH, which has no other way to tell whether a scope has providers. */
  layers?: { global?: RegistryLayer; peek?(key: ScopeKey): RegistryLayer | undefined }
  /** Not public either: the number under which each scope's lookups are cached. A scope that has none gets a new one. */
  scopeIds?: unknown
}

export interface Tools {
  register(tool: {
    name: string
    description: string
    parameters: object
    output: { schema: object; render(args: unknown, value: string): TextBlock[] }
    execute(args: unknown, call: ToolCall): Promise<string>
  }): unknown
  get(name: string, scope?: ScopeKey): object | undefined
  /** Hides tools from the calling context's scope, and returns the way to lift that. */
  restrict(filter: { deny: string[] }): () => unknown
}

export interface ToolCall {
  name: string
  arguments: unknown
  agent?: Agent
}

export interface ToolResult {
  isError: boolean
  /** What the tool returned. DSH renders it. */
  value?: unknown
}

/** What a step adds to the conversation, unless it is rejected. */
export interface StepDecision {
  kind: 'enter' | 'reject'
  messages?: Message[]
}

/** With `ask`, DSH asks the user, and denies the call if they decline or nobody can be asked. */
export interface BeforeTool {
  kind: 'allow' | 'ask' | 'deny' | 'cancel'
  reason?: string
}

/** With `block`, the model gets `feedback` as an error. */
export interface AfterTool {
  kind: 'accept' | 'block'
  feedback?: TextBlock[]
}

export interface Commands {
  register(command: {
    name: string
    description: string
    input: { hint: string }
    handler(call: { agent: Agent; rawInput: string }): Promise<{ kind: 'success' | 'error'; text: string }>
  }): unknown
}

interface TextBlock {
  type: 'text'
  text: string
}

export interface Message {
  /** For the kind `skill-invocation`, `name` is the skill that `/name` loaded. */
  source: { kind: string; name?: string }
  content: (TextBlock | { type: 'image' | 'file' })[]
}

export interface SessionHeader {
  id: string
  createdAt: number
  /** Where the conversation began. The model may have moved on since. */
  cwd?: string
  origin?: string
  /** It began with a copy of another conversation's log. */
  isSeeded: boolean
  /** After DSH 0.2.1, only a sub-agent has this. */
  parentSession?: string
}

export interface Session {
  id: string
  header: SessionHeader
  /** How many events at the start of its log a fork copied from its parent. */
  inheritedEventCount: number
}

export interface SessionEvent {
  type: string
  time: number
  /** For `user/message`, the message. */
  data?: Partial<Message>
}

/** Reads the logs of conversations, open or not. */
export interface SessionQuery {
  /** The newest first. */
  listSessions(): Promise<{ header: SessionHeader }[]>
  observeSession(
    id: string,
    options: { projectionMode: 'none' },
  ): Promise<Disposable & { events: readonly SessionEvent[]; inheritedEventCount: number }>
}

export interface Agent {
  id: string
  status: string
  session: Session
  ctx: Context
}

export interface Presets {
  defaultId: string
  composedPreset(agentContext: Context): string | undefined
  /** Waits for DSH's loader, so a plugin must not await it while it starts. */
  acquireScope(id: string | undefined): Promise<AsyncDisposable & { key: ScopeKey }>
}

/** Reads the files of the machine that the agents work on, which need not be this one. */
export interface FileService {
  /** Undefined if that machine cannot read this one's file. */
  processPathFromHostPath?(path: string): string | undefined
  resolve(path: string): Promise<FileTarget>
  listDir(target: FileTarget): Promise<{ name: string; type: string; target: FileTarget }[]>
  stat(target: FileTarget): Promise<{ type: string } | undefined>
  readText(target: FileTarget): Promise<string>
}

export interface FileTarget {
  displayPath: string
}

/** The services that a profile may lack, or start later than skillbox. */
interface OtherServices {
  agentPresets: Presets
  commands: Commands
  fs: FileService
  sessionQuery: SessionQuery
  typertGateway: object
  workingDirectory: { get(session: Session): string }
}

type Next<Result = unknown> = () => Promise<Result>

/** DSH waits for the listeners that return a promise here, and for no others. */
interface Events {
  'agent/created'(event: { agent: Agent; source: string }): Promise<void>
  'agent/disposed'(event: { agent: Agent }): void
  'agent/inbox/claimed'(event: { agent: Agent; message: Message }): void
  'agent/pre-step'(step: { agent: Agent }, next: Next<StepDecision>): Promise<StepDecision>
  'agent/status'(event: { agent: Agent; status: string }): void
  'agent-preset/selected'(sessionId: string, preset: string): void
  'session/event'(session: Session, event: SessionEvent): void
  /** One of the few events that DSH forwards to its pages. */
  'settings/document-updated'(namespace: string, revision: number): void
  'skills/change'(): void
  /** The first wait in a step. The step's tools have been collected, but not its catalog. */
  'system-prompt/assemble'(assembly: unknown, step: { scope?: ScopeKey }, next: Next): Promise<unknown>
  'tools/change'(): void
  'tools/execute'(call: ToolCall, next: Next<ToolResult>): Promise<ToolResult>
  'tools/result'(call: ToolCall, result: ToolResult): void
  'tools/pre-execute'(call: ToolCall, next: Next<BeforeTool>): Promise<BeforeTool>
  'tools/post-execute'(call: ToolCall, result: unknown, next: Next<AfterTool>): Promise<AfterTool>
  /** skillbox's own: each mounted gate row adds its context. */
  'skillbox/gates'(rows: Context[]): void
}

/** A plugin's view of DSH. What is registered through it belongs to its scope, and ends with the plugin. */
export interface Context {
  /** The profile's folder, from which DSH's packages can be found. */
  baseUrl: string
  loader: { import(name: string): Promise<unknown>; await(): Promise<unknown> }
  agents: { list(): Agent[] }
  skills: Skills
  tools: Tools
  get<Name extends keyof OtherServices>(name: Name): OtherServices[Name] | undefined
  /** Runs `use` whenever the services are there. */
  inject<Name extends keyof OtherServices>(
    names: Name[],
    use: (ctx: Context & Pick<OtherServices, Name>) => unknown,
  ): PromiseLike<unknown>
  on<Name extends keyof Events>(name: Name, listener: Events[Name], options?: { prepend: boolean }): unknown
  emit<Name extends keyof Events>(name: Name, ...args: Parameters<Events[Name]>): void
  /** `start` returns what to run when the plugin is unloaded. */
  effect(start: () => () => void): unknown
}

/** Registrations that are filed under one scope. */
export interface Scoped {
  ctx: Context
  dispose(): Promise<void>
}

export interface Scopes {
  createScope(owner: Context, key: ScopeKey): Scoped
  bindScopeParent(key: ScopeKey, parent: ScopeKey): unknown
  /** The key and its ancestors, the nearest first. */
  scopeChainOf(key: ScopeKey | undefined): ScopeKey[]
  scopeOf(ctx: Context): ScopeKey | undefined
  scopeParentOf(key: ScopeKey): ScopeKey | undefined
}

/** DSH's packages, by their names after `@deepseek-ai/`. */
export interface Packages {
  'dsh-llm': { createUserMessage(message: Message): Message }
  'dsh-scope': Scopes
  'dsh-skill': { renderSkillContent(skill: SkillDefinition): string }
  'dsh-typert-protocol': {
    /** A decorator that marks a method as an endpoint. */
    Remote: (method: unknown, context: { name: string; addInitializer(mark: () => void): void }) => void
    TypertRemoteService: new (ctx: Context, namespace: string) => object
  }
}

export interface HomePaths {
  resolveDshHome(): string
}

export interface FileLocks {
  tryLockExclusive(descriptor: number): Promise<void>
}

/** DSH starts the plugin only once these services exist, and reports any that is missing. */
export const CORE_SERVICES = ['loader', 'agents', 'skills', 'tools'] as const

/** The functions above that are looked for at start, by service. */
export const SERVICE_FUNCTIONS = {
  agents: ['list'],
  skills: ['registerProvider', 'snapshot', 'get', 'layers.peek'],
  tools: ['register', 'get', 'restrict'],
  workingDirectory: ['get'],
  agentPresets: ['composedPreset', 'acquireScope'],
  commands: ['register'],
  sessionQuery: ['listSessions', 'observeSession'],
} satisfies Partial<Record<keyof OtherServices | keyof Context, string[]>>

/** A profile may lack these services. It then has no presets, slash commands or forks, which is no fault. */
export const OPTIONAL_SERVICES: string[] = ['agentPresets', 'commands', 'sessionQuery']

export const PACKAGE_FUNCTIONS: { [Name in keyof Packages]: (keyof Packages[Name])[] } = {
  'dsh-llm': ['createUserMessage'],
  'dsh-scope': ['createScope', 'bindScopeParent', 'scopeChainOf', 'scopeOf', 'scopeParentOf'],
  'dsh-skill': ['renderSkillContent'],
  'dsh-typert-protocol': ['Remote', 'TypertRemoteService'],
}
