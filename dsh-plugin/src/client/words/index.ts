import { COMMON } from './common.ts'
import { GROUPS } from './groups.ts'
import { PROBLEMS } from './problems.ts'
import { SETTINGS } from './settings.ts'
import { SKILLS } from './skills.ts'

type Words = Record<string, readonly [english: string, chinese: string]>

/** All that the page itself says. */
export const WORDS = { ...COMMON, ...SKILLS, ...PROBLEMS, ...GROUPS, ...SETTINGS } satisfies Words
