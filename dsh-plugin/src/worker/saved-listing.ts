// Keeps a provider's first listing for DSH's next start. Checking it takes a `stat` of each path, a fifth of a scan.
import { readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { deserialize, serialize } from 'node:v8'
import { crc32 } from 'node:zlib'
import { replaceWhole } from '../storage/file.ts'
import { statOf } from '../storage/stamp.ts'
import { type Footprint, isUnchanged, note, withFootprint } from './footprint.ts'
import type { Answer } from './protocol.ts'

/** A listing of fewer paths is made anew in no time. */
const FEWEST_PATHS = 200
/** Each profile has, for each project that DSH is started in, a file of its own. */
const FILES_KEPT = 8
const CHECKSUM_BYTES = 4

interface Saved {
  footprint: Footprint
  answer: Answer
}

/** The file is only a cache, so one that is missing or damaged counts as out of date. */
function stillValid(file: string): Answer | undefined {
  try {
    const bytes = readFileSync(file)
    const content = bytes.subarray(CHECKSUM_BYTES)
    if (bytes.readUInt32LE() !== crc32(content)) return undefined
    const { footprint, answer } = deserialize(content) as Saved
    return isUnchanged(footprint) ? answer : undefined
  } catch {
    return undefined
  }
}

async function save(file: string, saved: Saved): Promise<void> {
  const [checksum, content] = [Buffer.alloc(CHECKSUM_BYTES), serialize(saved)]
  checksum.writeUInt32LE(crc32(content))
  await replaceWhole(file, Buffer.concat([checksum, content]))
  const all = readdirSync(dirname(file)).map((name) => join(dirname(file), name))
  const writtenAt = (path: string): number => statOf(path)?.mtimeMs ?? 0
  for (const old of all.sort((a, b) => writtenAt(b) - writtenAt(a)).slice(FILES_KEPT)) rmSync(old)
}

/**
 * The listing in `file`, or else that of `list`, which must be the component's first look at any file. `code` names the
 * files of the program that lists, since another version may list otherwise.
 */
export async function savedOr(list: () => Promise<Answer>, file: string, code: string[]): Promise<Answer> {
  const saved = stillValid(file)
  if (saved) return { ...saved, isSaved: true }
  const [answer, footprint] = await withFootprint(() => {
    for (const path of code) note(path)
    return list()
  })
  const isReusable = (answer.value as { reusable: boolean }).reusable
  // In a home that cannot be written to, every start scans.
  if (isReusable && footprint && footprint.size >= FEWEST_PATHS)
    await save(file, { footprint, answer }).catch(() => undefined)
  return answer
}
