import type { BattleView, FighterView, SideIndex, SideView } from '@tallgrass/battle'
import type { GameEvent } from '@tallgrass/engine'
import type { TrainerView } from '@tallgrass/overworld'

/** The numbers on screen. They follow the events as those are shown, so nothing is given away early. */
export interface Status {
  readonly trainer: TrainerView
  readonly battle?: BattleView
}

function withSide(status: Status, index: SideIndex, change: Partial<SideView>): Status {
  if (!status.battle) return status
  const sides = status.battle.sides.with(index, { ...status.battle.sides[index], ...change })
  return { ...status, battle: { ...status.battle, sides: [sides[0], sides[1]] } }
}

function withPokemon(status: Status, key: number, change: Partial<FighterView>): Status {
  const party = status.trainer.party.map((member) =>
    member.key === key ? { ...member, ...change } : member,
  )
  const next = { ...status, trainer: { ...status.trainer, party } }
  const index = status.battle?.sides.findIndex(({ active }) => active?.key === key) ?? -1
  const active = status.battle?.sides[index]?.active
  return active ? withSide(next, index as SideIndex, { active: { ...active, ...change } }) : next
}

function withTrainer(status: Status, key: number, change: Partial<TrainerView>): Status {
  return key === status.trainer.key
    ? { ...status, trainer: { ...status.trainer, ...change } }
    : status
}

export function statusAfter(status: Status, event: GameEvent): Status {
  switch (event.type) {
    case 'damaged':
    case 'healed': {
      const health = { hp: event.hp, max: event.max }
      return withTrainer(withPokemon(status, event.who, health), event.who, health)
    }
    case 'moneyChanged':
      return withTrainer(status, event.who, { money: event.money })
    case 'itemsChanged': {
      const items = status.trainer.items.map((item) =>
        item.id === event.item ? { ...item, count: event.count } : item,
      )
      return withTrainer(status, event.who, { items })
    }
    case 'levelled':
      return withPokemon(status, event.pokemon.key, event.pokemon)
    case 'battleStarted':
      return { ...status, battle: event.battle }
    case 'battleEnded':
      return { trainer: status.trainer }
    case 'sentOut':
    case 'affected':
    case 'changed':
    case 'reshaped':
      return withSide(status, event.side, { active: event.pokemon })
    case 'recalled':
      return withSide(status, event.side, { active: undefined })
    case 'caught':
      return withSide(status, 1, { active: undefined })
    case 'fainted':
      return withSide(status, event.side, {
        active: undefined,
        able: (status.battle?.sides[event.side].able ?? 1) - 1,
      })
    case 'revived':
      return withSide(status, event.side, {
        able: (status.battle?.sides[event.side].able ?? 0) + 1,
      })
    case 'fieldChanged': {
      const { side, effects } = event
      if (side !== undefined) return withSide(status, side, { effects })
      return status.battle ? { ...status, battle: { ...status.battle, effects } } : status
    }
    default:
      return status
  }
}
