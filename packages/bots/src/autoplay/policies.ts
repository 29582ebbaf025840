import { competent } from '../competent/index.ts'
import type { Policy } from './policy.ts'
import { random } from './random.ts'

export const POLICIES: readonly Policy[] = [random, competent]
