import type * as Crypto from 'node:crypto'

/** Loading this module takes a tenth of a thread's start, and few threads need it. */
export const crypto = (): typeof Crypto => process.getBuiltinModule('node:crypto')
