import { sweepLong } from './long-sweep.ts'
import { anyTeam } from './teams.ts'

sweepLong(anyTeam, process.env.ORACLE_SEED)
