import * as v from 'valibot'
import type { Team } from '../kit.ts'
import {
  add,
  arena,
  type BattleOptions,
  badgesOf,
  type Choices,
  defineEncounter,
  despawn,
  type EncounterContext,
  faceEachOther,
  findSpecies,
  findStrategy,
  Journey,
  joinParty,
  Look,
  levelOf,
  Name,
  nameOf,
  ownName,
  PURSE,
  property,
  settleTrainerBattle,
  shareExperience,
  spawn,
  spawnSpecies,
  speciesOf,
  startBattle,
  startTrainerBattle,
  store,
  teamOf,
} from '../kit.ts'

const STATE = { standIn: 'entity' } as const
type Context = EncounterContext<typeof STATE, unknown>

const ARENA_TERMS =
  'Arena rules: no levels, no items. Fresh copies of your party fight, and the real ones come to no harm.'

/** A stand-in fields Arena copies, so that the party's own HP and PP stay as they are. */
function startArenaBattle(context: Context, team: Team, options: BattleOptions): void {
  const { world, trainer, self, state } = context
  const look = Look.with({ sprite: store(world, Look).sprite[trainer] })
  const standIn = spawn(world, Name.with({ text: nameOf(world, trainer) }), look)
  state.standIn[self] = standIn
  for (const pokemon of teamOf(world)) {
    const copy = spawnSpecies(
      world,
      speciesOf(world, pokemon).number,
      levelOf(world, pokemon),
      arena,
    )
    add(world, copy, Name.with({ text: nameOf(world, pokemon) }))
    joinParty(world, standIn, copy)
  }
  for (const { species, level } of team) {
    joinParty(world, self, spawnSpecies(world, species, level, arena))
  }
  startBattle(world, { ...options, trainer: self, near: standIn, rules: arena })
}

function endArenaBattle({ world, self, state, answer }: Context, team: Team): void {
  despawn(world, state.standIn[self])
  const foes = team.map(({ species, level }) => ({ species: findSpecies(species), level }))
  if (answer === 'won') shareExperience(world, foes, true)
}

/** A gym's leader, who asks before battling and gives a badge for a win. */
export const gym = defineEncounter({
  id: 'gym',
  sprite: 'leader-1',
  solid: true,
  state: STATE,
  properties: v.object({
    name: property.text,
    ...property.OPPONENT,
    badge: property.wholeNumber(0),
    badgeName: property.text,
    strategy: v.optional(property.nameFor(findStrategy), 'normal'),
    rules: v.optional(property.oneOf(['mainline', 'arena'])),
  }),
  parts: ownName,
  system(context) {
    const { world, trainer, self, state, properties: leader, answer, ask, say, finish } = context
    const { name, team, badge, badgeName } = leader
    const inArena = leader.rules === 'arena'
    if (answer === 'battle') {
      const options = { strategy: findStrategy(leader.strategy), music: 'gym' }
      return inArena
        ? startArenaBattle(context, team, options)
        : startTrainerBattle(context, team, options)
    }
    if (!answer) faceEachOther(context)
    if (!answer && badgesOf(world) <= badge) {
      const top = Math.max(...team.map(({ level }) => level))
      const hint = `${team.length} Pokémon${inArena ? '' : `, up to level ${top}`}`
      const choices: Choices = {
        battle: {
          label: `Battle for the ${badgeName}`,
          hint,
          irreversible: true,
          means: { type: 'battle' },
        },
        leave: { label: 'Not yet', means: { type: 'back' } },
      }
      const text = inArena ? `${leader.intro}\n${ARENA_TERMS}` : leader.intro
      return ask(text, choices, { kind: 'challenge', speaker: name, back: 'leave' })
    }
    if (state.standIn[self]) endArenaBattle(context, team)
    if (settleTrainerBattle(context, team, leader.defeat, PURSE.leader)) {
      store(world, Journey).badges[trainer] = badge + 1
      say(`The ${badgeName} is yours!`)
    } else if (!answer) say(`The ${badgeName} suits you. Wear it well.`, name)
    else if (answer !== 'leave') say('Come back stronger. The badge will keep.', name)
    finish()
  },
})
