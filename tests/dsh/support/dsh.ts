// The real DSH from npm, with the packed tarball installed by DSH's own command.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { stringify } from 'yaml'
import { CHECKOUT, Folder } from './folder.ts'
import { Model } from './model.ts'

const PACKAGE = fs.realpathSync(join(CHECKOUT, 'node_modules/@deepseek-ai/dsh'))
const BIN = join(PACKAGE, JSON.parse(fs.readFileSync(join(PACKAGE, 'package.json'), 'utf8')).bin.dsh)
export const TEST_COMPONENTS = join(CHECKOUT, 'target/test-components/node')

/** For `under`. Root may read and write anything, unless it gives that up. */
export const UNPRIVILEGED = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : []
/** Skills and their tool, with none of DSH's own watches. */
const BARE_PRESET = `- id: tool-skill\n  name: '@deepseek-ai/dsh-tool-skill'\n`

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

  /** Takes what a scenario has before its steps, and `rows` to patch DSH with, and `skillbox: false` for a stock DSH. */
  static async create(setup = {}, profile = 'web') {
    const template = setup.skillbox === false ? undefined : installed(profile)
    const dsh = Object.assign(new Dsh(), { model: await Model.start(), profile, setup })
    dsh.folder.layOut(setup)
    if (template)
      fs.cpSync(template, dsh.folder.path(`home/profiles/${profile}`), { recursive: true, verbatimSymlinks: true })
    dsh.patch(setup.rows)
    for (const [id, { gate, bare }] of Object.entries(setup.presets ?? {})) {
      const standard = fs.readFileSync(join(PACKAGE, 'config/agent-presets/standard/agent.cordis.yml'), 'utf8')
      dsh.folder.write(
        `home/.agent-presets/${id}/agent.cordis.yml`,
        (bare ? BARE_PRESET : standard) + (gate ? '\n- id: skillbox-gate\n  name: dsh-skillbox/gate\n' : ''),
      )
    }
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
    const quiet = ['web-search-deepseek', 'session-title-llm'].map((id) => ({ id, disabled: true }))
    const driver =
      this.profile === 'web' ? [{ insert: [{ id: 'driver', name: join(import.meta.dirname, 'driver.ts') }] }] : []
    const config = this.setup.config ? [{ id: 'skillbox', config: this.setup.config }] : []
    this.folder.write('home/cordis.patch.yml', stringify(this.folder.expand([...quiet, ...driver, ...config, ...rows])))
  }

  #spawn(args) {
    const env = {
      ...this.folder.env,
      DEEPSEEK_API_KEY: 'mock',
      DEEPSEEK_BASE_URL: this.model.url,
      DEEPSEEK_SEARCH_BASE_URL: this.model.url,
    }
    const command = [...(this.setup.under ?? []), process.execPath, BIN, ...args]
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
      this.url = /http:\/\/127\.0\.0\.1:\d+/.exec(this.output)[0]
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
      headers: { 'content-type': 'application/json' },
      body,
    })
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status}`)
    const { result } = await response.json()
    if (!result.ok) throw new Error(result.error.message)
    return result.value
  }

  /** Calls DSH's own API. */
  api(method, payload) {
    return this.#post('api', method, payload)
  }

  /** Calls one of skillbox's endpoints through DSH's gateway. */
  rpc(endpoint, args = {}) {
    const isQuery = /\/(list|table|why|doctor|state|export|search|rank|budget|settings)$/.test(endpoint)
    return this.api(endpoint, { args: { [isQuery ? 'query' : 'change']: args } })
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
    return (await this.api('session.create', { sessionId, cwd: this.folder.mkdir(cwd), agentPreset: preset })).sessionId
  }

  async command(sessionId, line) {
    const { result } = await this.api('commands/execute', { args: { agentId: sessionId, line, images: [] } })
    if (result.kind === 'error') throw new Error(result.text)
    return result.text
  }

  prompt(sessionId, text) {
    return this.api('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] })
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
