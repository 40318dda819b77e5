// Runs Node for Windows, and the real DSH on it, under Wine. The test and the mock model stay on Linux.
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { eventually } from '../dsh/support/dsh.ts'
import { CHECKOUT } from '../dsh/support/folder.ts'

const FOLDER = execFileSync(join(CHECKOUT, 'tools/windows-folder'), { encoding: 'utf8' }).trim()
const WINE_ENV = { PATH: process.env.PATH, WINEPREFIX: join(FOLDER, 'wine'), WINEDEBUG: '-all' }

/** A Linux path as Windows programs see it. */
export const onWindows = (path) => `Z:${path.replaceAll('/', '\\')}`

// Ends the programs of this Wine prefix, and no others.
process.on('exit', () => spawnSync('wineserver', ['--kill'], { env: WINE_ENV }))

/** Starts Node for Windows. Its output goes to the file `log`, because it cannot write to a Linux pipe. */
export function spawnNode(args, { env, cwd, log }) {
  const output = fs.openSync(log, 'w')
  const child = spawn('wine', [join(FOLDER, 'node/node.exe'), ...args], {
    env: { ...WINE_ENV, LANG: 'C.UTF-8', ...env },
    cwd,
    stdio: ['ignore', output, output],
  })
  fs.closeSync(output)
  return child
}

/** Starts a `Dsh` that has been created, in place of its own `start`. Gives a function that stops it. */
export async function startOnWindows(dsh) {
  const { folder, model } = dsh
  const env = {
    TEST_USER_HOME: onWindows(folder.root),
    DSH_HOME: onWindows(folder.path('home')),
    DSH_AGENTS_HOME: '~\\agents',
    DSH_TELEMETRY_DISABLED: '1',
    DEEPSEEK_API_KEY: 'mock',
    DEEPSEEK_BASE_URL: model.url,
    DEEPSEEK_SEARCH_BASE_URL: model.url,
  }
  const preload = onWindows(join(import.meta.dirname, 'preload.cjs'))
  const bin = onWindows(join(FOLDER, 'tree/node_modules/@deepseek-ai/dsh/lib/bin.js'))
  const args = ['--require', preload, bin, 'web', '--no-open', '--host', '127.0.0.1', '--port', '0']
  const child = spawnNode(args, { env, cwd: folder.mkdir('project'), log: folder.path('dsh.log') })
  const exited = new Promise((resolve) => child.on('exit', resolve))
  const stop = () => (child.kill('SIGKILL'), exited)

  const connect = async () => {
    if (child.exitCode !== null) return false
    ;[dsh.pageUrl, dsh.url] = /(http:\/\/127\.0\.0\.1:\d+)\/?\?token=\S+(?=\s)/.exec(folder.read('dsh.log'))
    dsh.cookie = (await fetch(dsh.pageUrl, { redirect: 'manual' })).headers.getSetCookie()[0].split(';')[0]
    return dsh.drive('ready')
  }
  if (await eventually(connect, 180_000).catch(() => false)) return stop
  await stop()
  throw new Error(`DSH did not start:\n${folder.read('dsh.log')}`)
}
