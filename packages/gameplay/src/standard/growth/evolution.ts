import { Stats, speciesOf } from '@tallgrass/battle/dex'
import { speciesByNumber } from '@tallgrass/dex'
import { BATTLE_STATS, type Form } from '@tallgrass/dex/standard'
import { type EvolutionRule, evolutionRulesOf } from '@tallgrass/dex/standard/journey'
import {
  add,
  currentActivity,
  defineSystem,
  type Entity,
  has,
  type System,
  say,
  setupOf,
  store,
  type World,
} from '@tallgrass/engine'
import { timeOfDay } from '@tallgrass/overworld'
import {
  type ElementName,
  Name,
  nameOf,
  type PokemonView,
  takeItem,
  trainerOf,
  viewPokemon,
} from '@tallgrass/pokemon'
import { findForm, formById, formId, Individual } from '@tallgrass/standard'
import { catalogueIn, fitBody, formOf } from '@tallgrass/standard/game'
import { givePokemon, spawnExact } from '../../creatures/creature-rules.ts'
import { knownMoves, levelOf } from '../../creatures/spawn-species.ts'
import { Growth } from '../../growth/experience.ts'
import { isEgg, PARTY_SIZE, teamOf } from '../../journey/journey.ts'
import type { NewForm } from '../../journey/journey-rules.ts'
import { abilityOf, CLOSE_FRIENDS, genderOf, heldNameOf } from '../individuals/read-individual.ts'
import { usualAbilities } from '../individuals/spawn-individual.ts'
import { movesBetween } from './moves.ts'

export const EVERSTONE = 'Everstone'

function higherStat(world: World, pokemon: Entity): EvolutionRule['higher'] {
  const [atk, def] = store(world, Stats).value.subarray(pokemon * BATTLE_STATS.length)
  return atk === def ? 'neither' : atk > def ? 'atk' : 'def'
}

function isTime(world: World, time: EvolutionRule['time']): boolean {
  return time === 'day' ? timeOfDay(world) !== 'night' : timeOfDay(world) === time
}

function isMet(world: World, pokemon: Entity, rule: EvolutionRule): boolean {
  const {
    level = 1,
    holds,
    friendship,
    time,
    move,
    moveType,
    gender,
    higher,
    beside,
    besideType,
  } = rule
  const moves = knownMoves(world, pokemon)
  const others = teamOf(world).filter((other) => other !== pokemon && !isEgg(world, other))
  return (
    levelOf(world, pokemon) >= level &&
    (!holds || heldNameOf(world, pokemon) === holds) &&
    (!friendship || store(world, Individual).happiness[pokemon] >= CLOSE_FRIENDS) &&
    (!time || isTime(world, time)) &&
    (!move || moves.some(({ name }) => name === move)) &&
    (!moveType || moves.some(({ element }) => element === moveType)) &&
    (!gender || genderOf(world, pokemon) === gender) &&
    (!higher || higherStat(world, pokemon) === higher) &&
    (!beside || others.some((other) => speciesOf(world, other).name === beside)) &&
    (!besideType ||
      others.some((other) =>
        viewPokemon(world, other).elements.some((type) => type === besideType),
      ))
  )
}

function newForm(form: Form): NewForm {
  const { name, species, number, types } = form
  return {
    id: formId(form),
    name,
    species: number,
    form: name === species ? undefined : name,
    element: types[0] as ElementName,
  }
}

/** What it can become as it gains a level or, given an item's name, as that is used on it. */
export function formsOpenTo(world: World, pokemon: Entity, used?: string): NewForm[] {
  if (heldNameOf(world, pokemon) === EVERSTONE) return []
  return evolutionRulesOf(formOf(world, pokemon))
    .filter((rule) => rule.use === used && !rule.isShed && isMet(world, pokemon, rule))
    .map(({ into }) => newForm(findForm(into)))
}

/** It has the ability that stands where its old one did. One that is not its species' stays. */
function abilityAfter(ability: string, old: Form, form: Form): string {
  if (!old.abilities.includes(ability)) return ability
  const slot = usualAbilities(old).indexOf(ability)
  return slot < 0
    ? (form.abilities.at(-1) as string)
    : (usualAbilities(form)[slot] ?? form.abilities[0])
}

export function evolve(world: World, pokemon: Entity, { id }: NewForm, since: number): number[] {
  const [old, form] = [formOf(world, pokemon), formById(id)]
  const rule = evolutionRulesOf(old).find(({ into }) => into === form.name)
  const level = levelOf(world, pokemon)
  const ability = abilityAfter(abilityOf(world, pokemon), old, form)
  const individual = store(world, Individual)
  individual.ability[pokemon] = catalogueIn(setupOf(world)).abilities.find(ability).id
  if (rule?.holds) individual.item[pokemon] = 0
  if (nameOf(world, pokemon) === old.species) add(world, pokemon, Name.with({ text: form.species }))
  fitBody(world, pokemon, form)
  // The moves of level 1 are for the move reminder.
  const first = Math.max(2, rule?.level ?? level, since)
  const offered = movesBetween(old, first, level)
  const owed = movesBetween(form, first, level).filter((move) => !offered.includes(move))
  return [...new Set([...movesBetween(form, 0, 0), ...owed])]
}

/** What was not met as the level was gained, such as the time of day, waits for the next. */
export const letRipenessPass: System = defineSystem({
  name: 'letRipenessPass',
  phase: 'cleanup',
  after: ['startGrowing'],
  when: (world) => !currentActivity(world),
  run(world) {
    const { ripe } = store(world, Growth)
    for (const pokemon of teamOf(world)) if (has(world, pokemon, Growth)) ripe[pokemon] = 0
  },
})

/** Nincada leaves a Shedinja, given room in the party and a spare Poké Ball. */
export function shedShell(world: World, from: PokemonView): void {
  const old = findForm(from.form ?? speciesByNumber(from.species).name)
  const shell = evolutionRulesOf(old).find(({ isShed }) => isShed)
  if (!shell || teamOf(world).length >= PARTY_SIZE) return
  if (!takeItem(world, trainerOf(world), 'poke-ball')) return
  say(world, `The empty shell stirs. ${shell.into} slips into a spare Poké Ball!`)
  givePokemon(
    world,
    spawnExact(world, { species: shell.into, level: from.level, shiny: from.shiny }),
  )
}
