// Paths between this system's form and the contract's, in which `/` is the only separator.
import { sep } from 'node:path'

export const toContractPath = (path: string): string => path.replaceAll(sep, '/')

export const toSystemPath = (path: string): string => path.replaceAll('/', sep)
