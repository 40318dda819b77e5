// DSH's project and skill roots for a working directory.
import { existsSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import type { Context, Root } from '../contract.ts'
import { toContractPath } from '../paths.ts'

/** Who is asking, and from where. */
export interface Scope {
  cwd?: string
  preset?: string
  session?: string
  /** Nothing of the conversation is stored. */
  isTrial?: boolean
  /** Its parent, if the parent's records could not be copied. Policies then use the parent's own. */
  unrecordedParent?: string
  /** DSH's key for the agent or preset whose layers the lookup sees. */
  key?: object
}

function projectOf(cwd: string): string {
  for (let folder = cwd; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder
    if (folder === dirname(folder)) return cwd
  }
}

/** As DSH reads `DSH_AGENTS_HOME`: a blank value counts as none, and `~` is the user's home. */
function agentsHome(): string {
  const written = process.env.DSH_AGENTS_HOME ?? ''
  if (written.trim() === '') return join(homedir(), '.agents')
  return /^~($|[/\\])/.test(written) ? join(homedir(), written.slice(2)) : written
}

/** The context that all components share: all but the conversation. Its paths are in the contract's form. */
export function placeOf({ cwd, preset }: Scope, dshHome: string): Context {
  const root = (folder: string, source: string, rank: number): Root => ({
    path: toContractPath(resolve(folder, 'skills')),
    source,
    rank,
  })
  const roots = [root(dshHome, 'user-dsh', 400), root(agentsHome(), 'user-agents', 500)]
  const userHome = toContractPath(homedir())
  if (cwd === undefined) return { roots, userHome, preset }
  const project = projectOf(resolve(cwd))
  roots.unshift(root(join(project, '.dsh'), 'project-dsh', 100), root(join(project, '.agents'), 'project-agents', 200))
  return {
    cwd: toContractPath(cwd),
    project: toContractPath(existsSync(project) ? realpathSync.native(project) : project),
    roots,
    userHome,
    preset,
  }
}

/** Contexts with the same key have the same roots. */
export const rootsKey = ({ roots }: Context): string => roots.map(({ path }) => path).join('\n')
