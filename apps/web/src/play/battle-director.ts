import type { Aura, BattleView, SideIndex } from '@tallgrass/battle'
import type { GameEvent } from '@tallgrass/engine'
import { audio, stage } from '../media.ts'
import { loadStandardScreen, standardScreen } from './standard-screen.ts'

const AURA_SOUNDS: Partial<Record<Aura, 'item' | 'rise' | 'fall'>> = {
  heal: 'item',
  rise: 'rise',
  protect: 'rise',
  fall: 'fall',
}

export async function openBattle(battle: BattleView, hasMap: boolean): Promise<void> {
  const { theme, sides, effects } = battle
  if (effects) await loadStandardScreen()
  stage.show(hasMap ? 'overworld' : 'title', 'battle')
  await stage.battle?.open(theme, [sides[0].sprite, sides[1].sprite])
  stage.show('battle')
}

/** Puts the stage as it would be in the middle of this battle, for a game that has been loaded. */
export async function resumeBattle(battle: BattleView, hasMap: boolean): Promise<void> {
  await openBattle(battle, hasMap)
  await Promise.all(
    battle.sides.map(
      ({ active, name }, side) => active && stage.battle?.sendOut(side as SideIndex, active, !name),
    ),
  )
}

export async function closeBattle(hasMap: boolean): Promise<void> {
  const behind = hasMap ? 'overworld' : 'title'
  stage.show(behind, 'battle')
  await stage.battle?.close()
  stage.show(behind)
}

/** Shows an event on the battle stage; any other event passes at once. */
export async function playBattleEvent(event: GameEvent, hasMap: boolean): Promise<void> {
  const scene = stage.battle
  switch (event.type) {
    case 'battleStarted':
      audio.effect('wipe')
      return openBattle(event.battle, hasMap)
    case 'sentOut':
      if (!event.wild) audio.effect('send-out')
      await scene?.sendOut(event.side, event.pokemon, event.wild)
      return audio.cry(event.pokemon.species)
    case 'recalled':
      return scene?.leave(event.side, 'recall')
    case 'attacked':
      audio.named(`move-${event.element.toLowerCase()}`)
      return scene?.attack(event.side, event.element, event.style)
    case 'missed':
      return audio.effect('miss')
    case 'struck':
      audio.effect(event.force > 1 ? 'hit-super' : event.force < 1 ? 'hit-weak' : 'hit')
      return scene?.hit(event.side, event.force)
    case 'affected':
      audio.effect(AURA_SOUNDS[event.aura] ?? 'ailment')
      return scene?.aura(event.side, event.aura)
    case 'reshaped':
      return scene?.reshape(event.side, event.pokemon)
    case 'triggered':
    case 'terastallized':
      return standardScreen.value?.announce(event)
    case 'fainted':
      audio.effect('faint')
      return scene?.faint(event.side)
    case 'tossed':
      audio.effect('throw')
      return scene?.toss(event.item)
    case 'ballThrown':
      audio.effect('throw')
      await scene?.throwBall(event.ball, event.shakes, event.caught, () => audio.effect('shake'))
      return event.caught ? audio.jingle('caught') : audio.effect('break-out')
    case 'battleEnded':
      if (event.outcome === 'won') audio.jingle('victory')
      if (event.outcome === 'fled' || event.outcome === 'escaped') audio.effect('flee')
      if (event.outcome === 'escaped') await scene?.leave(1, 'flee')
      return closeBattle(hasMap)
  }
}
