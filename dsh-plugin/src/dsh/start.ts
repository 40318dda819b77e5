// Makes the host's parts, each from those before it, and adds them to DSH. No part knows of this file.
import type { Component } from '../host/component.ts'
import { Policies } from '../host/policies.ts'
import { type HostServices, Requests } from '../host/requests.ts'
import { Steps } from '../host/steps.ts'
import { AgentTools } from './agent-tools.ts'
import { Agents } from './agents.ts'
import type { Context, Packages } from './api.ts'
import { Approvals } from './approvals.ts'
import { CatalogsBelow } from './catalogs-below.ts'
import { addCommands } from './commands.ts'
import { Conversations } from './conversations.ts'
import { Definitions } from './definitions.ts'
import { FlatCache } from './flat-cache.ts'
import { Gates } from './gates.ts'
import type { HeadStart } from './head-start.ts'
import { Invalidation } from './invalidation.ts'
import { Layers } from './layers.ts'
import { Loads } from './loads.ts'
import { Lookups } from './lookups.ts'
import { addModelTools } from './model-tools.ts'
import { removeOldRecords } from './old-records.ts'
import { Pages } from './pages.ts'
import { ComponentProvider } from './provider.ts'
import type { Reporter } from './reporter.ts'
import { addEndpoints } from './rpc.ts'

interface Setup extends HeadStart {
  packages: Packages
  components: Component[]
  unusedProjectMs: number
  reporter: Reporter
}

/** Settles once the providers, tools, commands and endpoints are all there. */
export async function start(
  ctx: Context,
  { packages, components, store, listings, unusedProjectMs, reporter }: Setup,
): Promise<void> {
  const { skills } = ctx
  const scopes = packages['dsh-scope']
  const conversations = new Conversations()
  const pages = new Pages(ctx, reporter)
  const flatCache = new FlatCache()
  const layers = new Layers(ctx, scopes, flatCache, reporter)
  const catalogs = new CatalogsBelow({ skills, layers, listings, store, reporter })
  const policies = new Policies(components, store, catalogs)
  const lookups = new Lookups({ conversations, policies, store, reporter })
  const gates = new Gates({ ctx, scopes, components, reporter })
  const toolNames = Promise.withResolvers<Map<Component, string[]>>()
  const tools = new AgentTools({ ctx, scopes, gates, policies, toolNames: toolNames.promise, reporter })
  const caches = { store, listings, catalogs, policies, lookups, layers, flatCache }
  const invalidation = new Invalidation({ ...caches, unusedProjectMs, conversations, tools, pages, reporter })
  const steps = new Steps(components, store, policies)
  const definitions = new Definitions({ skills, listings, store, reporter })
  const loads = new Loads({ ctx, definitions, conversations, catalogs, policies, steps, reporter })
  const services: HostServices = {
    below: (scope) => catalogs.below(scope),
    isGated: (scope) => tools.isGated(scope, conversations.of(scope.key)),
    stored: (scope) => invalidation.stored(conversations.of(scope.key)),
    problems: () => reporter.problems(),
    async renderForModel(name, scope) {
      const skill = await loads.forModel(name, scope)
      return skill && packages['dsh-skill'].renderSkillContent(skill)
    },
    loaded(name, scope) {
      loads.count(name, 'model', conversations.of(scope.key))
    },
  }
  const requests = new Requests({ components, listings, store, policies }, services)
  const agents = new Agents({
    ctx,
    conversations,
    layers,
    gates,
    tools,
    invalidation,
    requests,
    steps,
    llm: packages['dsh-llm'],
    store,
    reporter,
  })
  ctx.effect(() => () => {
    for (const part of [reporter, pages, invalidation, flatCache, ...listings, ...components]) part.close()
  })

  invalidation.listen(ctx)
  // The head start has scanned the project that DSH was started in. This releases it if no conversation comes there.
  invalidation.projectVisited()

  const providing = components.filter((own) => own.exports('provider') || own.exports('policy'))
  const providerNeeds = { definitions, layers, lookups, listings, store, reporter }
  layers.serve((layer) => providing.map(({ name }) => new ComponentProvider(name, layer, providerNeeds)))
  const approvals = new Approvals({ ctx, conversations, requests })
  toolNames.resolve(
    addModelTools(components, { tools: ctx.tools, approvals, conversations, invalidation, requests, reporter }),
  )
  void ctx.inject(['sessionQuery'], ({ sessionQuery }) => {
    void reporter.attempt('cannot remove old records', async () => {
      // DSH lists no stored conversation until its other plugins have started.
      await ctx.loader.await()
      await removeOldRecords(store.dshHome, store.stateFolders, sessionQuery)
    })
  })
  const protocol = packages['dsh-typert-protocol']
  await Promise.all([
    toolNames.promise,
    reporter.attempt('cannot copy the settings out of DSH’s file', () => store.moveIn()),
    agents.follow(),
    reporter.attempt('cannot add the endpoints', () =>
      addEndpoints(components, { ctx, protocol, conversations, requests, steps, store, invalidation, pages, reporter }),
    ),
    ctx.inject(['commands'], ({ commands }) =>
      reporter.attempt('cannot add the commands', () => addCommands(components, { commands, conversations, requests })),
    ),
  ])
}
