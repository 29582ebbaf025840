import type { Exhibit } from './exhibit.ts'

export const exhibits: readonly Exhibit[] = []
