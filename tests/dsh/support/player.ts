// Plays a scenario in the real DSH. `docs/scenarios.md` has the format.
import assert from 'node:assert/strict'
import { renameSync } from 'node:fs'
import { relative } from 'node:path'
import { eventually } from './dsh.ts'

/** `actual` cut down to what `expected` speaks of, so that a failure shows only the difference. */
function partOf(expected, actual = null) {
  if (typeof expected === 'string' && expected.startsWith('~') && actual?.includes?.(expected.slice(1))) return expected
  if (Array.isArray(expected) && Array.isArray(actual)) return actual.map((item, at) => partOf(expected[at], item))
  if (expected?.constructor !== Object || actual?.constructor !== Object) return actual
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, partOf(value, actual[key])]))
}

const assertPart = (actual, expected) => assert.deepEqual(partOf(expected, actual), expected)
const namesWith = (skills, flag) => skills.filter(({ invocation }) => invocation[flag]).map(({ name }) => name)

export function assertAgreement({ list, got, byTool, tools }) {
  for (const { name, description, invocation, source, provider } of list) {
    const listed = { name, description, invocation, source, provider }
    assert.deepEqual(partOf(listed, got[name]), listed)
    if (Object.hasOwn(byTool, name))
      assert.equal(
        byTool[name],
        (invocation.modelInvocable || provider === 'skill-search') && tools.includes('skill'),
        `the tool, for ${name}`,
      )
  }
}

export class Player {
  /** By the name that the scenario uses. */
  #conversations = new Map()

  constructor(dsh) {
    this.dsh = dsh
  }

  async play(step) {
    const { dsh } = this
    if (step.restart) await this.#restart()
    const presetBefore = this.#conversations.get(step.in)?.place.preset
    const place = await this.#enter(step)
    const hasSwitchedPreset = presetBefore !== undefined && presetBefore !== place.preset
    const conversation = this.#conversations.get(step.in)
    for (const [from, to] of Object.entries(step.move ?? {})) renameSync(dsh.folder.path(from), dsh.folder.path(to))
    step.remove?.forEach((path) => dsh.folder.remove(path))
    dsh.folder.layOut(step)
    if (step.provide)
      await dsh.drive('provide', {
        ...step.provide,
        ...{ global: {}, preset: { preset: place.preset }, agent: place }[step.provide.layer],
      })
    if (step.say) conversation.request = await dsh.say(place.sessionId, step.say)
    if (step.suggested) assert.deepEqual(conversation.request.suggested, step.suggested)
    if (step.say && step.model && !(step.tool ?? step.rpc ?? step.command ?? step.turn))
      assert.deepEqual(conversation.request.skills ?? [], step.model)
    if (step.rpc ?? step.command ?? step.tool) await this.#call(step, place)
    if (step.turn === 'end') conversation.request.finish()
    if (step.turn === 'abort') await dsh.session('cancel', { sessionId: place.sessionId })
    if (step.turn) await dsh.drive('idle', place)
    // DSH does not wait for plugins when a conversation switches its preset, and files are only watched.
    // All else holds at once.
    await eventually(
      () => this.#check(step, place),
      (step.move ?? step.remove ?? step.skills ?? step.files ?? step.settings ?? hasSwitchedPreset) ? 15_000 : -1,
    )
  }

  async #restart() {
    await this.dsh.stop()
    await this.dsh.start()
    for (const conversation of this.#conversations.values()) conversation.isLive = false
  }

  async #enter(step) {
    const { dsh } = this
    const own = this.#conversations.get(step.in)
    const parent = this.#conversations.get(step.parent)
    const from = (own ?? parent)?.place
    const cwd = step.cwd === undefined && from ? from.cwd : dsh.folder.mkdir(step.cwd ?? 'project')
    const place = { cwd, preset: step.preset ?? from?.preset ?? 'standard', sessionId: own?.place.sessionId ?? step.in }
    if (step.in === undefined) return place
    if (parent) place.sessionId = (await dsh.session('fork', { sessionId: parent.place.sessionId })).sessionId
    else if (!own) await dsh.open(place.sessionId, { cwd: relative(dsh.folder.root, cwd), preset: place.preset })
    else if (!own.isLive) await dsh.resume(place.sessionId)
    else if (place.preset !== own.place.preset)
      await dsh.api('agentPresets/select', { agentId: place.sessionId, agentPreset: place.preset })
    this.#conversations.set(step.in, { ...own, place, isLive: true })
    return place
  }

  async #answer(step, place) {
    const args = this.dsh.folder.expand(step.args ?? {})
    if (step.rpc)
      return this.dsh.rpc(step.rpc, { ...(step.rpc.startsWith('skillbox/') ? {} : place), ...(args.change ?? args) })
    if (step.command) return this.dsh.command(place.sessionId, step.command)
    const { isError, text } = await this.dsh.drive('tool', {
      sessionId: place.sessionId,
      name: step.tool,
      args,
      approve: step.approve,
    })
    if (isError) throw new Error(text)
    return text
  }

  async #call(step, place) {
    if (step.refused)
      return assert.rejects(this.#answer(step, place), ({ message }) => assertPart(message, `~${step.refused}`) ?? true)
    const [answer, gives] = [await this.#answer(step, place), this.dsh.folder.expand(step.gives)]
    if (typeof answer === 'string') gives?.forEach((piece) => assertPart(answer, `~${piece}`))
    else if (gives) assertPart(answer, gives)
    for (const piece of step.omits ?? [])
      assert.ok(!JSON.stringify(answer).includes(piece), `the answer holds ${piece}`)
  }

  async #check(step, place) {
    const { dsh } = this
    const { snapshot, got, tools } = await dsh.drive('observe', place)
    const hasCatalog = snapshot.complete && tools.includes('skill')
    if (step.model) assert.deepEqual(hasCatalog ? namesWith(snapshot.skills, 'modelInvocable') : [], step.model)
    if (step.user) assert.deepEqual(namesWith(snapshot.skills, 'userInvocable'), step.user)
    for (const [name, expected] of Object.entries(dsh.folder.expand(step.get ?? {}))) {
      assertPart(got[name] && { ...got[name], directory: got[name].resourceBase?.path }, expected)
    }
    for (const [tool, has] of Object.entries(step.tools ?? {}))
      assert.equal(tools.includes(tool), has, `whether the model has ${tool}`)
    if (step.problems)
      assertPart((await dsh.rpc('skillPreferences/doctor', place)).problems, dsh.folder.expand(step.problems))
    for (const [file, piece] of Object.entries(step.stored ?? {}))
      assertPart(dsh.folder.read(file), `~${dsh.folder.expand(piece)}`)

    if (step.faulty) return
    const live = [...this.#conversations.values()]
      .filter(({ isLive }) => isLive)
      .map((conversation) => conversation.place)
    for (const other of [{}, { cwd: place.cwd }, { ...place, sessionId: undefined }, ...live])
      assertAgreement(await dsh.drive('observe', other))
    // Only a stored file's problem may be printed, and a scenario states those under `problems`.
    assert.doesNotMatch(dsh.output, /skillbox: (?!\/|every group is off)/)
  }
}
