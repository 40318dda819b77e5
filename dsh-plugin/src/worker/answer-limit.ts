// Keeps a huge answer in the component's thread, before it is copied to DSH's heap.

/** As in wasmtime: a quarter of a component's memory. */
const LIMIT_MIB = 128
/** What any value counts for, besides its text or its bytes. */
const VALUE_SIZE = 16

function sizeOf(value: unknown): number {
  if (typeof value === 'string') return VALUE_SIZE + value.length
  if (ArrayBuffer.isView(value)) return VALUE_SIZE + value.byteLength
  let size = VALUE_SIZE
  if (typeof value === 'object' && value !== null) {
    for (const part of Array.isArray(value) ? value : Object.values(value)) size += sizeOf(part)
  }
  return size
}

export function refuseIfHuge(answer: unknown): void {
  if (sizeOf(answer) > LIMIT_MIB << 20) throw new Error(`it sent more than ${LIMIT_MIB} MiB at once`)
}
