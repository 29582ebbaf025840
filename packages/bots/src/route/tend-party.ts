import type { Entity } from '@tallgrass/engine'
import { carriedItems, type ItemType, levelOf, pocketOf, whyUseless } from '@tallgrass/gameplay'
import { formOf, heldNameOf, moveNamed, USED_TO_EVOLVE } from '@tallgrass/gameplay/coach'
import { levelCapOf } from '@tallgrass/gameplay/standard'
import { hpOf, maxHpOf, trainerOf } from '@tallgrass/pokemon'
import { best, first, offered, opening, withItem } from '../competent/choices.ts'
import { worthOfHeld } from './held-items.ts'
import type { Doing, Player } from './player.ts'
import { chanceOf, type Foe, gainFrom, mightOf, WORTH_LEARNING } from './ratings.ts'
import { settle } from './settle.ts'

/** Those that a stone evolves learn little afterwards, so it waits. */
const LEVEL_FOR_STONES = 24
const HURT = 0.55

function* findInBag(player: Player, item: ItemType): Doing {
  yield* player.take((prompt) => opening(prompt, 'bag'))
  const tab = offered(player.prompt, 'open').find(({ pocket }) => pocket === pocketOf(item))
  if (tab && !tab.isOn) yield tab
  yield* player.take((prompt) => withItem(prompt, 'use', [item.id]))
}

export function* useItem(player: Player, item: ItemType, pokemon?: Entity): Doing {
  yield* findInBag(player, item)
  if (opening(player.prompt, 'holders')) yield* player.take((prompt) => first(prompt, 'use'))
  if (pokemon) yield* player.take((prompt) => player.showing(pokemon, offered(prompt, 'treat')))
  yield* settle(player)
}

function* giveToHold(player: Player, item: ItemType, pokemon: Entity): Doing {
  yield* findInBag(player, item)
  yield* player.take((prompt) => opening(prompt, 'holders'))
  yield* player.take((prompt) => player.showing(pokemon, offered(prompt, 'hold')))
  yield* settle(player)
}

/** Whether a TM or a stone would make this Pokémon better. */
export function improves({ world }: Player, item: ItemType, pokemon: Entity): boolean {
  const isStone = USED_TO_EVOLVE.has(item.label) && levelOf(world, pokemon) >= LEVEL_FOR_STONES
  const isMachine = item.id.startsWith('tm-') && pocketOf(item) === 'TMs'
  if (!isStone && !isMachine) return false
  if (item.useless?.({ world, trainer: trainerOf(world), pokemon, foe: 0, wild: false }))
    return false
  return isStone || gainFrom(world, pokemon, moveNamed(world, item.id.slice(3))) > WORTH_LEARNING
}

/** Whether this Pokémon would rather hold this than what it has. */
export function prefers({ world }: Player, item: ItemType, pokemon: Entity): boolean {
  const form = formOf(world, pokemon)
  return worthOfHeld(item.label, form) > worthOfHeld(heldNameOf(world, pokemon), form)
}

function strongestFirst({ world, party }: Player): Entity[] {
  return party.toSorted((a, b) => mightOf(world, b) - mightOf(world, a))
}

function* equip(player: Player): Doing {
  const { world } = player
  for (const pokemon of strongestFirst(player)) {
    for (const item of carriedItems(world)) {
      const isCandy = item.raisesLevel && levelOf(world, pokemon) < (levelCapOf(world) ?? 100)
      if (isCandy || improves(player, item, pokemon)) yield* useItem(player, item, pokemon)
    }
    const held = best(carriedItems(world), ({ label }) =>
      worthOfHeld(label, formOf(world, pokemon)),
    )
    if (held && prefers(player, held, pokemon)) yield* giveToHold(player, held, pokemon)
  }
}

/** Revives, cures and heals from the bag whoever has less than this share of their HP. */
export function* doctor(player: Player, share = HURT): Doing {
  const { world } = player
  if (!player.isCompetent) return
  for (const pokemon of strongestFirst(player)) {
    for (;;) {
      const isHurt = hpOf(world, pokemon) < maxHpOf(world, pokemon) * share
      const remedy = carriedItems(world).find(
        (item) =>
          (item.revives || item.cures || (item.heals && isHurt)) &&
          !whyUseless(world, item, pokemon),
      )
      const before = remedy && player.count(remedy.id)
      if (remedy) yield* useItem(player, remedy, pokemon)
      if (!remedy || player.count(remedy.id) === before) break
    }
  }
}

/** Puts first whoever is best placed against this foe, or else the strongest. */
export function* pickLead(player: Player, foe?: Foe): Doing {
  const { world, party } = player
  const lead = best(party, (one) => chanceOf(world, one, foe))
  if (!player.isCompetent || !lead || lead === party[0]) return
  yield* player.take((prompt) => opening(prompt, 'party'))
  yield* player.take((prompt) => player.showing(lead, offered(prompt, 'open')))
  yield* player.take((prompt) => first(prompt, 'reorder', ({ to }) => to === 0))
  yield* settle(player)
}

/** Makes use of whatever has been found or learnt since it last looked. */
export function* tend(player: Player): Doing {
  if (player.isCompetent && player.isUntended) {
    yield* equip(player)
    yield* pickLead(player)
  }
  player.isUntended = false
}
