import { sweepLong } from './long-sweep.ts'
import { randomBattleTeam } from './teams.ts'

sweepLong(randomBattleTeam, process.env.ORACLE_SEED)
