/** Removes all but the `count` entries that were added last. */
export function keepNewest(cache: Map<string, unknown>, count: number): void {
  for (const oldest of cache.keys().take(Math.max(0, cache.size - count))) cache.delete(oldest)
}
