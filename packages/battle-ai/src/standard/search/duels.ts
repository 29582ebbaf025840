// A battle boiled down to duels, in which each Pokémon only uses its best attack.
import type { BattleSide } from '@tallgrass/standard'
import { outspeeds, threatOf } from '../habits/attacks.ts'
import type { MatchUps } from '../knowledge/match-ups.ts'
import { healthOf, vigourOf, wearOf } from './fitness.ts'

const TEAM = 6
const LEAST_HARM = 0.02
/** A Pokémon is worth this much for standing at all, besides its share of HP. */
const ALIVE = 0.3
/** How much dearer a Pokémon's HP is for doing well against the foes that are left. */
const WEIGHT_OF_USE = 0.5

/** The arrays are by a Pokémon's index in its team, or by `own * TEAM + foe` for a pair. */
export class Duels {
  /** Shares of each one's full HP, less what hazards will take. */
  readonly own = new Float64Array(TEAM)
  readonly foes = new Float64Array(TEAM)
  /** Shares of the target's full HP, in a turn. */
  private readonly dealt = new Float64Array(TEAM * TEAM)
  private readonly taken = new Float64Array(TEAM * TEAM)
  private readonly leads = new Uint8Array(TEAM * TEAM)
  private readonly foeWear = new Float64Array(TEAM)
  /** What each Pokémon is worth against the foes that are left. */
  private readonly uses = new Float64Array(TEAM)

  read(side: BattleSide, matchUps: MatchUps): void {
    const { own, foes, dealt, taken, leads, foeWear } = this
    const foeTeam = side.foe.team
    own.fill(0)
    foes.fill(0)
    for (let j = 0; j < foeTeam.length; j++) {
      const foe = foeTeam[j]
      if (foe.hp === 0) continue
      foes[j] = healthOf(foe)
      foeWear[j] = wearOf(foe)
    }
    for (let i = 0; i < side.team.length; i++) {
      const mine = side.team[i]
      if (mine.hp === 0) continue
      own[i] = healthOf(mine)
      const wear = wearOf(mine)
      for (let j = 0; j < foeTeam.length; j++) {
        if (foes[j] === 0) continue
        const foe = foeTeam[j]
        const ours = matchUps.of(mine, foe)
        const theirs = matchUps.of(foe, mine)
        const out = (threatOf(ours, mine, foe) * vigourOf(mine)) / foe.maxHp
        const back = (threatOf(theirs, foe, mine) * vigourOf(foe)) / mine.maxHp
        dealt[i * TEAM + j] = Math.max(LEAST_HARM, out + foeWear[j])
        taken[i * TEAM + j] = Math.max(LEAST_HARM, back + wear)
        leads[i * TEAM + j] = outspeeds(ours, mine, theirs, foe) ? 1 : 0
      }
    }
    for (let i = 0; i < TEAM; i++) this.uses[i] = own[i] > 0 ? this.meanOutcome(i) : 0
  }

  /** The HP that the winner is left with: above 0 if that is ours, and below if it is the foe. */
  private outcome(i: number, j: number, hp: number, foeHp: number): number {
    const pair = i * TEAM + j
    const needs = Math.ceil(foeHp / this.dealt[pair])
    const foeNeeds = Math.ceil(hp / this.taken[pair])
    const lead = this.leads[pair]
    if (needs - lead < foeNeeds) return hp - (needs - lead) * this.taken[pair]
    return (foeNeeds - 1 + lead) * this.dealt[pair] - foeHp
  }

  /** How one of ours does against the foes that are left, on average. */
  private meanOutcome(i: number): number {
    const { own, foes } = this
    let total = 0
    let count = 0
    for (let j = 0; j < TEAM; j++) {
      if (foes[j] === 0) continue
      total += this.outcome(i, j, own[i], foes[j]) - own[i] + foes[j]
      count++
    }
    return count === 0 ? 0 : total / count
  }

  /** What a duel takes from the foe, less what it costs us. `toll` is paid before it begins. */
  private gain(i: number, j: number, toll: number): number {
    const { own, foes } = this
    const price = 1 + WEIGHT_OF_USE * this.uses[i]
    if (own[i] <= toll) return -price * (own[i] + ALIVE)
    const left = this.outcome(i, j, own[i] - toll, foes[j])
    if (left > 0) return foes[j] + ALIVE - price * (own[i] - left)
    return foes[j] + left - price * (own[i] + ALIVE)
  }

  /** Who had best face a foe. Any but `out` takes a hit as it comes in, unless that is -1. */
  champion(j: number, out: number, barred = -1): number {
    let best = -1
    let most = Number.NEGATIVE_INFINITY
    for (let i = 0; i < TEAM; i++) {
      if (this.own[i] === 0 || i === barred) continue
      const gain = this.gain(i, j, out < 0 || i === out ? 0 : this.taken[i * TEAM + j])
      if (gain <= most) continue
      best = i
      most = gain
    }
    return best
  }

  /** The lead in HP, with a little for each Pokémon that stands. */
  lead(): number {
    let lead = 0
    for (let i = 0; i < TEAM; i++) {
      if (this.own[i] > 0) lead += this.own[i] + ALIVE
      if (this.foes[i] > 0) lead -= this.foes[i] + ALIVE
    }
    return lead
  }

  /** Fights it out, with the foes in their order. `own` and `foes` are left as it ends. */
  fight(out: number, foeOut: number, luck: () => number): void {
    const { own, foes } = this
    let i = own[out] > 0 ? out : -1
    let j = foeOut
    for (;;) {
      if (foes[j] === 0) j = firstStanding(foes)
      if (j < 0) return
      const next = i === out ? i : this.champion(j, i)
      if (next < 0) return
      if (i >= 0 && next !== i) own[next] = Math.max(0, own[next] - this.taken[next * TEAM + j])
      const ours = luck()
      const theirs = luck()
      const left =
        own[next] === 0
          ? -foes[j] * theirs
          : this.outcome(next, j, own[next] * ours, foes[j] * theirs)
      own[next] = Math.max(0, left / ours)
      foes[j] = Math.max(0, -left / theirs)
      i = left > 0 ? next : -1
    }
  }
}

function firstStanding(health: Float64Array): number {
  for (let index = 0; index < TEAM; index++) if (health[index] > 0) return index
  return -1
}
