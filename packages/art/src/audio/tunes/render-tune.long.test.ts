import { checkTunes } from '../fixtures/check-recordings.ts'
import { TUNE_NAMES } from '../names.ts'

checkTunes(TUNE_NAMES)
