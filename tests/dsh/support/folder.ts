// A temporary folder with a DSH home in it, outside the checkout.
import { execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { stringify } from 'yaml'

export const CHECKOUT = join(import.meta.dirname, '../../..')

export const numbered = (count, name) => Array.from({ length: count }, (_, number) => name(number))

export class Folder {
  root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'skillbox-')))

  path(relative) {
    return join(this.root, relative)
  }

  get env() {
    const homes = { HOME: this.root, DSH_HOME: this.path('home'), DSH_AGENTS_HOME: this.path('agents') }
    return {
      ...homes,
      PATH: process.env.PATH,
      DSH_TELEMETRY_DISABLED: '1',
      XDG_CACHE_HOME: join(CHECKOUT, 'target/tmp'),
    }
  }

  /** `value` with `$ROOT` standing for this folder. */
  expand(value) {
    return value === undefined ? value : JSON.parse(JSON.stringify(value).replaceAll('$ROOT', this.root))
  }

  mkdir(relative) {
    fs.mkdirSync(this.path(relative), { recursive: true })
    return this.path(relative)
  }

  read(relative) {
    return fs.readFileSync(this.path(relative), 'utf8')
  }

  /** All paths below a folder. */
  list(relative) {
    return fs.readdirSync(this.path(relative), { recursive: true })
  }

  remove(relative) {
    fs.rmSync(this.path(relative), { recursive: true, force: true, maxRetries: 5 })
  }

  /** `content` is text, or one of the forms that a scenario's files have. */
  write(relative, written) {
    const [path, content] = [this.path(relative), this.expand(written)]
    this.mkdir(dirname(relative))
    if (typeof content === 'string') fs.writeFileSync(path, content)
    else if (content.utf16) fs.writeFileSync(path, `\ufeff${content.utf16}`, 'utf16le')
    else if (content.bytes) fs.writeFileSync(path, content.bytes, 'latin1')
    else if (content.link) fs.symlinkSync(content.link, path)
    else if (content.pipe) execFileSync('mkfifo', [path])
    else if (content.fill)
      fs.writeFileSync(path, content.start.padEnd(content.size, content.fill) + (content.end ?? ''))
    else {
      fs.writeFileSync(path, content.start)
      fs.truncateSync(path, content.size)
    }
  }

  /** Lays out what a scenario, or one of its steps, describes. */
  layOut({ skills = [], files = {}, settings, groups }) {
    for (const folder of skills) {
      const name = folder.split('/').at(-1)
      this.write(`${folder}/SKILL.md`, `---\nname: ${name}\ndescription: About ${name}\n---\nBody of ${folder}\n`)
    }
    for (const [path, content] of Object.entries(files)) this.write(path, content)
    if (settings) this.write('home/skillbox/settings.yaml', stringify(settings))
    if (!groups) return
    const group = ([key, members]) => {
      const name = key.replace(/!$/, '')
      return { id: name, name, kind: key === name ? 'additive' : 'exclusive', members }
    }
    this.write(
      'home/skill-groups/state.json',
      JSON.stringify({ version: 3, groups: Object.entries(groups).map(group) }),
    )
  }

  /** Runs the built command on this home. */
  skillbox(...args) {
    const options = { env: this.env, cwd: this.mkdir('project'), encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 30 }
    return execFileSync(join(CHECKOUT, 'dist/skillbox'), args, options)
  }

  [Symbol.dispose]() {
    this.remove('.')
  }
}
