// A plugin that lets tests look into DSH's registry and tool table, as any other plugin could.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync } from 'node:fs'
import { json } from 'node:stream/consumers'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

export const inject = ['loader', 'connection', 'webServer', 'skills', 'tools', 'agents', 'agentPresets', 'systemPrompt']

export async function apply(ctx) {
  const { createScope } = await ctx.loader.import('@deepseek-ai/dsh-scope')
  const { createUserMessage } = await ctx.loader.import('@deepseek-ai/dsh-llm')
  const now = ({ user, system } = process.threadCpuUsage()) => ({
    workMs: (user + system) / 1000,
    waitMs: performance.now(),
  })
  let longest, last, ticking
  const tick = () => {
    const [before, after] = [last, (last = now())]
    for (const key in longest) longest[key] = Math.max(longest[key], after[key] - before[key])
  }
  let invalidations = 0
  let skillReads
  ctx.on('skills/change', () => void invalidations++)

  async function keyOf({ sessionId, preset }) {
    if (sessionId) return ctx.agents.get(sessionId) ?? assert.fail(`${sessionId} has no live agent`)
    if (!preset) return undefined
    const lease = await ctx.agentPresets.acquireScope(preset)
    await lease[Symbol.asyncDispose]()
    return lease.key
  }

  function callOf(agent, name, args) {
    return { callId: crypto.randomUUID(), name, arguments: args, agent, signal: AbortSignal.timeout(60_000) }
  }

  async function runTool(agent, name, args) {
    const result = await ctx.tools.execute(callOf(agent, name, args))
    return { isError: result.isError, text: result.content.map(({ text }) => text).join('') }
  }

  /** Stops before DSH announces the result, so that the check does not count as a load. */
  async function toolLoads(agent, name) {
    const prepared = await ctx.tools.prepareScheduledExecution(callOf(agent, 'skill', { name }))
    const { result } =
      prepared.kind === 'dispatch' ? await ctx.tools.dispatchScheduledExecution(prepared.exec) : prepared
    return !result.isError
  }

  async function withAgent(cwd, preset, use) {
    const setup = async (agentCtx) => void (await ctx.agentPresets.mount(agentCtx, preset))
    const handle = await ctx.agents.create({ sessionId: crypto.randomUUID(), meta: { cwd }, setup })
    try {
      return await use(handle.agent)
    } finally {
      await handle.dispose()
    }
  }

  /** What DSH does about skills before a step. */
  async function step(agent) {
    await ctx.systemPrompt.assemble({ agent, scope: agent })
    return ctx.skills.snapshot({ cwd: ctx.get('workingDirectory').get(agent.session), scope: agent })
  }

  const methods = {
    ready: () => ctx.loader.await().then(() => true),
    idle: ({ sessionId }) => ctx.agents.get(sessionId).whenIdle(),
    invalidations: () => invalidations,
    unwrittenLogs: () => ctx.get('sessionPersistence').tracker.writers.size,

    /** The tools that a step would have if it began now. */
    tools: async (place) => ctx.tools.schemas(await keyOf(place)).map(({ name }) => name),

    /** From now on an ordinary fork does not record its parent, as in DSH after 0.2.1. */
    forgetForkParents() {
      const agents = ctx.agents[Symbol.for('cordis.original')]
      const { create } = agents
      agents.create = function (options) {
        if (options.meta?.origin !== 'subagent') delete options.meta?.parentSession
        return create.call(this, options)
      }
    },
    header: ({ sessionId }) => ctx.agents.get(sessionId).session.header,

    /** A tool call always follows a step. */
    async tool({ sessionId, name, args, approve }) {
      const agent = ctx.agents.get(sessionId)
      if (agent.status === 'idle') await step(agent)
      const stopAnswering = ctx.on('approval/request', async () => (approve ? 'allowed-once' : 'unavailable'), true)
      return runTool(agent, name, args).finally(stopAnswering)
    },

    /** All that each route says in one scope, as at the start of a step. */
    async observe(place) {
      const scope = await keyOf(place)
      const agent = place.sessionId && scope
      // DSH collects a step's tools before any plugin hears of the step.
      const tools = await methods.tools(place)
      if (agent) await ctx.systemPrompt.assemble({ agent, scope })
      const options = { cwd: place.cwd, scope }
      const [snapshot, list] = [await ctx.skills.snapshot(options), await ctx.skills.list(options)]
      const [got, byTool] = [{}, {}]
      for (const { name } of place.brief ? [] : list) {
        got[name] = await ctx.skills.get(name, options)
        // In the `ptc` preset a tool can be called only from code.
        if (agent && !tools.includes('run_code')) byTool[name] = await toolLoads(agent, name)
      }
      return { snapshot, list, got, byTool, tools }
    },

    /** A lookup with any `cwd`, even one that is no path. */
    snapshot: async (place) => ctx.skills.snapshot({ cwd: place.cwd, scope: await keyOf(place) }),

    async provide({ name, rank, skills, incomplete, onlyAgents, ...place }) {
      const key = await keyOf(place)
      const invocation = { modelInvocable: true, userInvocable: true }
      const candidates = skills.map((skill) => ({
        name: skill,
        description: `About ${skill}`,
        invocation,
        source: name,
        provider: name,
        rank,
      }))
      ;(key ? createScope(ctx, key).ctx : ctx).skills.registerProvider(() => ({
        name,
        // With `onlyAgents`, it fails for any other asker: it `throws`, or gives a `malformed` skill.
        async list({ scope }) {
          if (!onlyAgents || scope?.session) return { candidates, complete: !incomplete }
          if (onlyAgents === 'throws') throw new Error('no agent is asking')
          return [{ name: 'Not A Name' }]
        },
        get: async (candidate) => ({ ...candidate, content: `Body from ${name}` }),
      }))
    },

    /** Opens, lists and closes a conversation in each folder, all at once. Gives the number of skills in each. */
    visit({ cwds, preset }) {
      return Promise.all(cwds.map((cwd) => withAgent(cwd, preset, async (agent) => (await step(agent)).skills.length)))
    },

    /**
     * Times a step's work on skills. Before it, in that time, it opens the conversation if `cwd` is given, turns `group`
     * on as the chip does, and tells the plugins of the message `text`.
     */
    async step({ sessionId, cwd, group, text }, peer) {
      const started = performance.now()
      const invoke = (namespace, method, args) => ctx.get('typertGateway').invoke({ namespace, method, args, peer })
      if (cwd) await invoke('session', 'create', { request: { sessionId, cwd } })
      if (group) await invoke('skillGroups', 'apply', { change: { sessionId, group, brief: true } })
      const agent = ctx.agents.get(sessionId)
      const message = createUserMessage({ content: [{ type: 'text', text: text ?? '' }], source: { kind: 'user' } })
      if (text) ctx.emit('agent/inbox/claimed', { agent, message })
      const { skills } = await step(agent)
      const ms = performance.now() - started
      const forModel = skills.filter(({ invocation }) => invocation.modelInvocable).map(({ name }) => name)
      return { ms, skills: skills.length, forModel }
    },

    /** Times a real turn from its message until its catalog is ready, after opening the conversation if `cwd` is given. */
    async timeTurn({ sessionId, cwd, text }, peer) {
      const started = performance.now()
      const invoke = (method, request) =>
        ctx.get('typertGateway').invoke({ namespace: 'session', method, args: { request }, peer })
      const ready = Promise.withResolvers()
      const onStep = async (_step, next) => next().finally(() => ready.resolve(performance.now() - started))
      const stopListening = ctx.on('agent/pre-step', onStep, true)
      if (cwd) await invoke('create', { sessionId, cwd })
      await invoke('prompt', {
        requestId: crypto.randomUUID(),
        sessionId,
        mode: 'queue',
        content: [{ type: 'text', text }],
      })
      return ready.promise.finally(stopListening)
    },

    /** Since the last call: the most that DSH's thread worked between two ticks of a timer, and the longest wait for one. */
    lag() {
      const seen = longest
      longest = { workMs: 0, waitMs: 0 }
      ticking ??= setInterval(tick, 1).unref()
      last = now()
      return seen
    },

    /** How often DSH has read a skill file since the first call. */
    skillReads() {
      if (skillReads === undefined) {
        skillReads = 0
        const files = ctx.get('fs')[Symbol.for('cordis.original')]
        const { readText } = files
        files.readText = function (target, ...rest) {
          skillReads += Number(JSON.stringify(target).includes('SKILL.md'))
          return readText.call(this, target, ...rest)
        }
      }
      return skillReads
    },

    /** Of the whole process, with no collection forced. */
    usage: () => ({
      rssMB: process.memoryUsage.rss() / 1e6,
      cpuMs: Object.values(process.cpuUsage()).reduce((a, b) => a + b) / 1000,
    }),
    workers: () => process.report.getReport().workers.length,

    held() {
      setFlagsFromString('--expose-gc')
      runInNewContext('gc')()
      const files = readdirSync('/proc/self/fdinfo').flatMap((file) => {
        try {
          return readFileSync(`/proc/self/fdinfo/${file}`, 'utf8')
        } catch {
          return []
        }
      })
      const threads = readdirSync('/proc/self/task').length
      return {
        files: files.length,
        watches: files.join('').split('inotify wd:').length - 1,
        heap: process.memoryUsage().heapUsed,
        threads,
      }
    },
  }

  // Answers in the form of DSH's gateway, and asks for the same cookie.
  async function handler(request, response) {
    const { rejection, peer } = ctx.connection.admit(request)
    if (rejection) return response.writeHead(rejection).end()
    let result
    try {
      const { method, payload } = await json(request)
      result = { ok: true, value: (await methods[method](payload, peer)) ?? null }
    } catch (error) {
      result = { ok: false, error: { message: error.stack } }
    }
    response.end(JSON.stringify({ result }))
  }
  ctx.effect(() => ctx.webServer.register({ kind: 'prefix', path: '/driver', handler }))
}
