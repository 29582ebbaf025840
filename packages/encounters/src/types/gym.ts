import type { Team } from '../kit.ts'
import {
  add,
  arena,
  type BattleOptions,
  badgesOf,
  type Choices,
  canBattle,
  defineEncounter,
  despawn,
  ELEMENTS,
  type EncounterContext,
  faceEachOther,
  findSpecies,
  findStrategy,
  giveBadge,
  giveGift,
  hasBadge,
  Journey,
  joinParty,
  Look,
  levelOf,
  Name,
  nameOf,
  noteBeaten,
  ownName,
  PURSE,
  playKnot,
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
  type World,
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

type Leader = { readonly badge: string; readonly badgeName?: string }

/** A `badge` that is a number is its place in the order, and the leader then has a `badgeName`. */
function placeOf({ badge, badgeName }: Leader): number | undefined {
  return badgeName !== undefined && /^\s*\d+\s*$/.test(badge) ? Number(badge) : undefined
}

function isBeaten(world: World, leader: Leader): boolean {
  const place = placeOf(leader)
  return place === undefined ? hasBadge(world, leader.badge) : badgesOf(world) > place
}

function award({ world, trainer, self, say }: Context, leader: Leader): void {
  const place = placeOf(leader)
  noteBeaten(world, self)
  if (place === undefined) giveBadge(world, leader.badge)
  else {
    store(world, Journey).badges[trainer] = place + 1
    say(`The ${leader.badgeName} is yours!`)
  }
}

const { about, optional, text } = property

/** A leader, who gives a badge. */
export const gym = defineEncounter({
  id: 'gym',
  about: "A gym's leader, who asks before battling and gives a badge for a win.",
  sprite: 'leader-1',
  solid: true,
  state: STATE,
  properties: (game) =>
    property.shape({
      name: about('What the leader is called.', text),
      team: about('`Geodude 12, Onix 14`, or a Showdown paste.', property.teamIn(game)),
      badge: about(
        'The badge, such as `Tide Badge`. A number from 0 is its place in a fixed order.',
        text,
      ),
      badgeName: about('Its name, if `badge` is a number.', optional(text)),
      element: about(
        "The badge's type, which gives it its colour.",
        optional(property.oneOf(ELEMENTS)),
      ),
      intro: about(
        'What is said before the battle.',
        optional(text, 'So you have come for my badge.'),
      ),
      defeat: about('What is said on losing.', optional(text, 'You have earned this.')),
      victory: about('What is said on winning, which may hint at what would work.', optional(text)),
      farewell: about('What is said from then on.', optional(text)),
      gift: about('What comes with the badge: `TM Rock Tomb`.', optional(property.giftIn(game))),
      after: about('A knot to play after the win.', optional(text)),
      rules: about(
        '`arena` has a journey under Mainline fight by the Arena rules here.',
        optional(property.oneOf(['mainline', 'arena'])),
      ),
      ...property.TACTICS,
    }),
  parts: ownName,
  system(context) {
    const { world, trainer, self, state, properties: leader, answer, ask, say, finish } = context
    const { name, team, badgeName = leader.badge, strategy = 'normal', music = 'gym' } = leader
    if (answer && answer !== 'battle' && !state.standIn[self] && isBeaten(world, leader))
      return finish()
    const inArena = leader.rules === 'arena'
    if (answer === 'battle') {
      const options = { strategy: findStrategy(strategy), music }
      return inArena
        ? startArenaBattle(context, team, options)
        : startTrainerBattle(context, team, options)
    }
    if (!answer) faceEachOther(context)
    if (!answer && !isBeaten(world, leader)) {
      const top = Math.max(...team.map(({ level }) => level))
      const hint = `${team.length} Pokémon${inArena ? '' : `, up to level ${top}`}`
      const choices: Choices = {
        battle: {
          disabled: canBattle(world, trainer) ? undefined : 'None of your Pokémon can fight.',
          label: `Battle for the ${badgeName}`,
          hint,
          irreversible: true,
          means: { type: 'battle' },
        },
        leave: { label: 'Not yet', means: { type: 'back' } },
      }
      const terms = inArena ? `${leader.intro}\n${ARENA_TERMS}` : leader.intro
      const gym = leader.element && { gymType: leader.element }
      return ask(terms, choices, { kind: 'challenge', speaker: name, back: 'leave', ...gym })
    }
    if (state.standIn[self]) endArenaBattle(context, team)
    if (settleTrainerBattle(context, team, leader.defeat, PURSE.leader, leader.prize)) {
      award(context, leader)
      if (leader.gift) giveGift(world, trainer, leader.gift)
      if (leader.after) return playKnot(world, leader.after)
    } else if (!answer) say(leader.farewell ?? `The ${badgeName} suits you. Wear it well.`, name)
    else if (answer !== 'leave')
      say(leader.victory ?? 'Come back stronger. The badge will keep.', name)
    finish()
  },
})
