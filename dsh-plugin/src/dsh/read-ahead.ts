// Speeds up a listing by DSH's own provider, which waits for one file at a time.
//
// The provider is given a file service that has already begun on the next files. Every answer, and every error, is still
// that of DSH's own service, and DSH parses the files itself.
import { join } from 'node:path'
import type { FileService, FileTarget, FlatProvider } from './api.ts'

const FILES_AHEAD = 32

interface Reading {
  target: Promise<FileTarget>
  stat: ReturnType<FileService['stat']>
  /** Undefined unless it is a regular file: reading a pipe could wait for ever. */
  text: Promise<string | undefined>
}

function startReading(path: string, files: FileService): Reading {
  const target = files.resolve(path)
  const stat = target.then((own) => files.stat(own))
  const text = stat.then(async (found) => (found?.type === 'file' ? files.readText(await target) : undefined))
  // DSH meets the error when it gets to this file.
  text.catch(() => undefined)
  return { target, stat, text }
}

/** `files`, but that after `listDir` it reads the skill files in that folder before they are asked for. */
function readingAhead(files: FileService): FileService {
  const byPath = new Map<string, Reading>()
  const byTarget = new WeakMap<FileTarget, Reading>()
  let toRead: Iterator<string, undefined> = [].values()
  const startMore = (): void => {
    while (byPath.size < FILES_AHEAD) {
      const path = toRead.next().value
      if (path === undefined) return
      byPath.set(path, startReading(path, files))
    }
  }
  const own: FileService = {
    async listDir(folder) {
      const entries = await files.listDir(folder)
      toRead = entries.values().flatMap(({ name, type, target: { displayPath } }) => {
        if (type === 'directory') return [join(displayPath, 'SKILL.md')]
        return type === 'file' && name.endsWith('.md') ? [displayPath] : []
      })
      byPath.clear()
      startMore()
      return entries
    },
    async resolve(path) {
      const reading = byPath.get(path)
      if (!reading) return files.resolve(path)
      byPath.delete(path)
      startMore()
      const target = await reading.target
      byTarget.set(target, reading)
      return target
    },
    stat: (target) => byTarget.get(target)?.stat ?? files.stat(target),
    readText: async (target) => (await byTarget.get(target)?.text) ?? files.readText(target),
  }
  return withOwn(files, own)
}

/** A view of `object` in which `own` takes the place of some of its properties. */
function withOwn<Whole extends object>(object: Whole, own: Partial<Whole>): Whole {
  return Object.create(object, Object.getOwnPropertyDescriptors(own)) as Whole
}

/** A view of the provider for one listing. It is the provider itself if that has no file service. */
export function withReadAhead(provider: FlatProvider): FlatProvider {
  const { ctx } = provider
  const files = ctx?.get('fs')
  if (!ctx || !files) return provider
  const ahead = readingAhead(files)
  const get = ((name) => (name === 'fs' ? ahead : ctx.get(name))) as typeof ctx.get
  return withOwn(provider, { ctx: withOwn(ctx, { get }) })
}
