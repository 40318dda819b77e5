// The real DSH from its makers' wheel, with the packed tarball installed by DSH's own command.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseDocument, stringify } from 'yaml'
import { CHECKOUT, Folder } from './folder.ts'
import { Model } from './model.ts'

/** Holds `packed`, the wheel's executable, and `tree`, its files. */
export const DSH_FOLDER = execFileSync(join(CHECKOUT, 'tools/dsh-folder'), { encoding: 'utf8' }).trim()
const PACKAGE = join(DSH_FOLDER, 'tree/node_modules/@deepseek-ai/dsh')
export const BIN = join(PACKAGE, 'lib/bin.js')
export const TEST_COMPONENTS = join(CHECKOUT, 'target/test-components/node')

/** For `under`. Root may read and write anything, unless it gives that up. */
export const UNPRIVILEGED = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : []
/** The rows that would reach the network, ask the model for titles, or need files that the wheel lacks. */
export const OFFLINE_ROWS = [
  'office-to-pdf',
  'session-telemetry-otel',
  'session-title-llm',
  'web-deepseek-api',
  'web-fetch-http',
  'web-search-deepseek',
].map((id) => ({ id, disabled: true }))

/** A patch that adds a copy of the standard preset. A `bare` one has the skill tool alone, and none of DSH's watches. */
function presetPatch(id, { gate, bare }) {
  const standard = join(PACKAGE, 'node_modules/@deepseek-ai/dsh-web-app/presets/standard.patch.yml')
  // As a document, so that its `!!js` values keep their tags.
  const patch = parseDocument(fs.readFileSync(standard, 'utf8'))
  const row = patch.getIn([0, 'insert', 0])
  row.set('id', `preset-${id}`)
  row.setIn(['config', 'id'], id)
  const plugins = row.getIn(['config', 'plugins'])
  if (bare) plugins.items = plugins.items.filter((plugin) => plugin.get('id') === 'tool-skill')
  if (gate) plugins.add({ id: 'skillbox-gate', name: 'dsh-skillbox/gate' })
  return String(patch)
}

const installs = new Folder()
const children = new Set()
process.on('exit', () => {
  for (const child of children) child.kill('SIGKILL')
  installs.remove('.')
})

/** Installs once for each profile, and gives the folder to copy. */
function installed(profile) {
  const folder = installs.path(`home/profiles/${profile}`)
  if (!fs.existsSync(folder)) {
    const tarball = fs.readdirSync(join(CHECKOUT, 'dist')).find((file) => file.endsWith('.tgz'))
    fs.copyFileSync(join(CHECKOUT, 'dist', tarball), installs.path(tarball))
    execFileSync(process.execPath, [BIN, 'plugin', '--profile', profile, 'add', '--offline', `./${tarball}`], {
      env: { ...installs.env, npm_config_update_notifier: 'false' },
      cwd: installs.root,
      stdio: 'pipe',
    })
  }
  return folder
}

/** Repeats `check` until it no longer throws. */
export async function eventually(check, patienceMs = 20_000) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(25)) {
    try {
      return await check()
    } catch (error) {
      if (Date.now() > deadline) throw error
    }
  }
}

export class Dsh {
  folder = new Folder()
  output = ''
  #turns = 0

  /**
   * Takes what a scenario has before its steps, `rows` to patch DSH with, `skillbox: false` for a stock DSH, and
   * `packed: true` for the wheel's own executable.
   */
  static async create(setup = {}, profile = 'web') {
    const template = setup.skillbox === false ? undefined : installed(profile)
    const dsh = Object.assign(new Dsh(), { model: await Model.start(), profile, setup })
    dsh.folder.layOut(setup)
    if (template)
      fs.cpSync(template, dsh.folder.path(`home/profiles/${profile}`), { recursive: true, verbatimSymlinks: true })
    dsh.patch(setup.rows)
    return dsh
  }

  static async web(setup) {
    const dsh = await Dsh.create(setup)
    await dsh.start().catch(async (error) => {
      await dsh[Symbol.asyncDispose]()
      throw error
    })
    return dsh
  }

  patch(rows = []) {
    const driver =
      this.profile === 'web' ? [{ insert: [{ id: 'driver', name: join(import.meta.dirname, 'driver.ts') }] }] : []
    const config = this.setup.config ? [{ id: 'skillbox', config: this.setup.config }] : []
    const presets = Object.entries(this.setup.presets ?? {}).map(([id, kind]) => presetPatch(id, kind))
    const rest = stringify(this.folder.expand([...OFFLINE_ROWS, ...driver, ...config, ...rows]))
    this.folder.write('home/cordis.patch.yml', presets.join('') + rest)
  }

  #spawn(args) {
    const env = {
      ...this.folder.env,
      DEEPSEEK_API_KEY: 'mock',
      DEEPSEEK_BASE_URL: this.model.url,
      DEEPSEEK_SEARCH_BASE_URL: this.model.url,
    }
    const program = this.setup.packed ? [join(DSH_FOLDER, 'packed')] : [process.execPath, BIN]
    const command = [...(this.setup.under ?? []), ...program, ...args]
    const child = (this.child = spawn(command[0], command.slice(1), {
      env,
      cwd: this.folder.mkdir('project'),
      stdio: ['ignore', 'pipe', 'pipe'],
    }))
    children.add(child.on('exit', () => children.delete(child)))
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (this.output += data))
    return child
  }

  /** Runs one headless prompt, and gives its exit code. */
  async headless(prompt) {
    return (await once(this.#spawn(['--profile', 'headless', prompt]), 'exit'))[0]
  }

  async start() {
    this.output = ''
    const child = this.#spawn(['web', '--no-open', '--host', '127.0.0.1', '--port', '0'])
    const ready = async () => {
      if (child.exitCode !== null) return
      ;[this.pageUrl, this.url] = /(http:\/\/127\.0\.0\.1:\d+)\/?\?token=\S+(?=\s)/.exec(this.output)
      // Opening the page's URL gives the cookie that every call needs.
      this.cookie = (await fetch(this.pageUrl, { redirect: 'manual' })).headers.getSetCookie()[0].split(';')[0]
      await this.drive('ready')
    }
    await eventually(ready, 60_000).catch(() => child.kill('SIGKILL'))
    if (child.exitCode !== null || child.killed) throw new Error(`DSH did not start:\n${this.output}`)
  }

  async stop(signal = 'SIGTERM') {
    if (!children.has(this.child)) return
    this.child.kill(signal)
    await once(this.child, 'exit')
  }

  async [Symbol.asyncDispose]() {
    await this.stop('SIGKILL')
    this.model.close()
    this.folder.remove('.')
  }

  async #post(channel, method, payload) {
    const body = JSON.stringify({ type: 'client-request', rpcId: crypto.randomUUID(), method, payload })
    const response = await fetch(`${this.url}/${channel}/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', cookie: this.cookie },
      body,
    })
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status}`)
    const { result } = await response.json()
    if (!result.ok) throw new Error(result.error.message)
    return result.value
  }

  /** Calls an endpoint of DSH's gateway, with its arguments by name. */
  api(endpoint, args) {
    return this.#post('api', endpoint, { args })
  }

  /** Calls one of DSH's `session/` endpoints. */
  session(method, request) {
    return this.api(`session/${method}`, { request })
  }

  /** Calls one of skillbox's endpoints through DSH's gateway. */
  rpc(endpoint, args = {}) {
    const isQuery =
      /\/(list|table|why|doctor|state|export|search|rank|budget|usage|settings|folders|overview|read|lint|browse|tree|summary|projects|matches|catalog|forms|otherAgents)$/.test(
        endpoint,
      )
    return this.api(endpoint, { [isQuery ? 'query' : 'change']: args })
  }

  drive(method, payload = {}) {
    return this.#post('driver', method, payload)
  }

  /** Every skill of a conversation in `project`, whatever its state. */
  async names(sessionId) {
    const { list } = await this.drive('observe', { sessionId, cwd: this.folder.path('project'), brief: true })
    return list.map(({ name }) => name)
  }

  async open(sessionId, { cwd = 'project', preset } = {}) {
    return (await this.session('create', { sessionId, cwd: this.folder.mkdir(cwd), agentPreset: preset })).sessionId
  }

  /** Makes a stored conversation live again, as any call that needs its agent does. `open` would begin a new one. */
  async resume(sessionId) {
    await this.api('commands/list', { agentId: sessionId })
    return sessionId
  }

  async command(sessionId, line) {
    const { result } = await this.api('commands/execute', { agentId: sessionId, line, submittedAttachments: [] })
    if (result.kind === 'error') throw new Error(result.text)
    return result.text
  }

  prompt(sessionId, text, mode = 'queue') {
    const content = [{ type: 'text', text }]
    return this.session('prompt', { requestId: crypto.randomUUID(), sessionId, mode, content })
  }

  /** Begins a turn, and gives its first request. */
  async say(sessionId, text) {
    await this.prompt(sessionId, text)
    return this.model.next()
  }

  /** Ends the turn whose last request was `seen`. */
  async finish(sessionId, seen) {
    seen.finish()
    await this.drive('idle', { sessionId })
    return seen
  }

  /** A whole turn of one step. */
  async turn(sessionId, text = `Turn ${++this.#turns}`) {
    return this.finish(sessionId, await this.say(sessionId, text))
  }
}
