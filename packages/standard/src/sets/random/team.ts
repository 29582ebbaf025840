import { FORMS, type Form } from '@tallgrass/dex/standard'
import { learnableBy } from '@tallgrass/dex/standard/learnsets'
import type { Dice } from '@tallgrass/engine'
import type { StandardSet } from '../set.ts'
import { attacksOf } from './attack-worth.ts'
import { sensibleSet } from './sensible-set.ts'

const LARGEST_TEAM = 6
const MOST_OF_A_TYPE = 2
/** Costumes and stand-ins from one game or event. */
const NOVELTY = /^(Pikachu|Pichu|Eevee)-|-(Totem|Bond|Eternal)$/

/** Ditto, Smeargle, Unown and a few more have no attacks to build a set around. */
function canAttack(form: Form): boolean {
  const user = { form, learnable: learnableBy(form), ability: form.abilities[0] }
  const attacks = (['physical', 'special'] as const).flatMap((category) =>
    attacksOf({ ...user, category }),
  )
  return attacks.length >= 3
}

let pool: Form[][] | undefined

/** The fully evolved forms of each species, so that one with many forms is no likelier. */
function formsBySpecies(): Form[][] {
  const bySpecies = new Map<string, Form[]>()
  for (const form of FORMS) {
    if (form.canEvolve || form.outOfBattle || NOVELTY.test(form.name) || !canAttack(form)) continue
    bySpecies.set(form.species, [...(bySpecies.get(form.species) ?? []), form])
  }
  return [...bySpecies.values()]
}

function fitsWith(form: Form, others: readonly Form[]): boolean {
  const isCrowded = form.types.some(
    (type) => others.filter(({ types }) => types.includes(type)).length >= MOST_OF_A_TYPE,
  )
  return !isCrowded && others.every(({ species }) => species !== form.species)
}

/** Fully evolved Pokémon of different species, no three of one type, each with a `sensibleSet`. */
export function randomStandardTeam(dice: Dice, size: number = LARGEST_TEAM): StandardSet[] {
  if (!Number.isInteger(size) || size < 1 || size > LARGEST_TEAM)
    throw new RangeError(`A team holds 1 to ${LARGEST_TEAM} Pokémon, not ${size}.`)
  pool ??= formsBySpecies()
  const forms: Form[] = []
  const team: StandardSet[] = []
  while (team.length < size) {
    const form = dice.pick(dice.pick(pool))
    if (!fitsWith(form, forms)) continue
    forms.push(form)
    team.push(
      sensibleSet(
        form,
        dice,
        team.flatMap(({ moves }) => moves),
      ),
    )
  }
  return team
}
