import type { Choice } from '../api.generated.ts'
import type { Report } from '../changes/outcomes.ts'
import type { ChoiceChanges, Place } from '../host/endpoints.ts'
import { useServices } from '../services.ts'
import { useText } from '../text.ts'

/** Some skills or a folder, with the label that the page shows for them. */
export interface Subject {
  names: string[]
  label: string
}

/** Each function resolves to whether the change was saved. */
export interface Choices {
  /** An undefined `choice` withdraws the stored one. */
  choose: (subject: Subject, choice: Choice | undefined) => Promise<boolean>
  pin: (subject: Subject, pinned: boolean) => Promise<boolean>
  /** Prefers the copies in `folder` for the names of `subject`, or for all names if it has none. */
  prefer: (subject: Subject, folder: string, withdraw?: boolean) => Promise<boolean>
  rename: (path: string, name: string) => Promise<boolean>
}

export const skillSubject = (name: string): Subject => ({ names: [name], label: name })

/** Changes the choices for the project of `place`, or the general ones if it has none. */
export function useChoices(place: Place): Choices {
  const t = useText()
  const { remote, outcomes } = useServices()
  const project = place.cwd !== undefined
  const takeBack = async (id: string): Promise<Report> => {
    const { notes } = await remote.change('skillPreferences/undo', { ...place, id })
    return { text: t('undone'), notes }
  }
  // Nothing tells the page when a workspace's folder is deleted.
  const checkWorkspace = async (cwd: string): Promise<void> => {
    const { projects } = await remote.query('skillPreferences/projects', { paths: [cwd] })
    if (projects[0] !== null) return
    remote.readAgain()
    throw new Error(t('workspaceGone'))
  }
  const send = <Method extends keyof ChoiceChanges>(
    method: Method,
    args: ChoiceChanges[Method],
    text: string,
  ): Promise<boolean> =>
    outcomes.run(async () => {
      if (place.cwd !== undefined) await checkWorkspace(place.cwd)
      const endpoint = `skillPreferences/${method}` as 'skillPreferences/choose'
      const { notes, undo } = await remote.change(endpoint, { ...place, ...(args as ChoiceChanges['choose']) })
      return undo === null ? { text: t('nothingChanged'), notes } : { text, notes, undo: () => takeBack(undo) }
    })
  const where = (what: string): string => t(project ? 'did.forProject' : 'did.inGeneral', { what })
  return {
    choose: ({ names, label }, choice) =>
      send(
        'choose',
        { names, choice, project, onlyIfDifferent: true },
        where(t(`did.${choice ?? 'withdraw'}`, { label })),
      ),
    pin: ({ names, label }, pinned) =>
      send('pin', { names, pinned, project }, where(t(pinned ? 'did.pin' : 'did.unpin', { label }))),
    prefer: ({ names, label }, folder, withdraw) =>
      send(
        'prefer',
        { names, folder, withdraw, project },
        where(t(withdraw ? 'did.unprefer' : 'did.prefer', { label })),
      ),
    rename: (path, name) => send('rename', { path, name }, t('did.rename', { name })),
  }
}
