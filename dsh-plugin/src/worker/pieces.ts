// A long list crosses between threads as pieces of JSON, yielding to the event loop between them. Cloning ten
// thousand skills in one message would hold DSH's thread for tens of milliseconds.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises'

const ITEMS_PER_PIECE = 1000

export async function toPieces(items: unknown[]): Promise<string[]> {
  const pieces: string[] = []
  for (let start = 0; start < items.length; start += ITEMS_PER_PIECE) {
    if (start > 0) await yieldToEventLoop()
    pieces.push(JSON.stringify(items.slice(start, start + ITEMS_PER_PIECE)))
  }
  return pieces
}

export async function fromPieces<Item>(pieces: string[]): Promise<Item[]> {
  const items: Item[] = []
  for (const piece of pieces) {
    if (items.length > 0) await yieldToEventLoop()
    items.push(...(JSON.parse(piece) as Item[]))
  }
  return items
}
