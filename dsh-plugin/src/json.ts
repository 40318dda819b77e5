export type JsonObject = Record<string, unknown>

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The object that `text` holds, if it is JSON and holds one. */
export function objectIn(text: string | undefined): JsonObject | undefined {
  try {
    const value: unknown = JSON.parse(text ?? '')
    return isObject(value) ? value : undefined
  } catch {
    return undefined
  }
}

/** `over` on top of `base`, as DSH lays a section over a row's `config`: maps merge, and all else replaces. */
export function merge(base: unknown, over: unknown): unknown {
  if (!isObject(base) || !isObject(over)) return over
  return { ...base, ...Object.fromEntries(Object.entries(over).map(([key, value]) => [key, merge(base[key], value)])) }
}

/** `section` with the keys of `patch` replaced, and those that are null there removed. */
export function patched(section: unknown, patch: JsonObject): JsonObject {
  const entries = Object.entries({ ...(isObject(section) ? section : {}), ...patch })
  return Object.fromEntries(entries.filter(([key]) => patch[key] !== null))
}
