/** The folders that hold skills, down to three levels, sorted. */
export function foldersOf(skills: { folder: string | null }[]): string[] {
  const folders = new Set<string>()
  for (const { folder } of skills) {
    const above = folder?.split('/').slice(0, -1).slice(0, 3) ?? []
    above.forEach((_, level) => folders.add(above.slice(0, level + 1).join('/')))
  }
  return [...folders].sort()
}
