import { sweepLong } from './long-sweep.ts'
import { anyTeam } from './teams.ts'

const KNOWN = [
  1001143, 1001998, 1003820, 1004304, 1006987, 1007001, 1007036, 1007349, 1009390, 1009662, 1009869,
]

sweepLong(anyTeam, process.env.ORACLE_SEED, KNOWN)
