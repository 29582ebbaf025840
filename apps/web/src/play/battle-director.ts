import type { Aura, BattleView, SideIndex } from '@tallgrass/battle'
import { chargeToldBy } from '@tallgrass/battle/charging-lines'
import type { GameEvent } from '@tallgrass/engine'
import { audio, stage } from '../media.ts'
import { downloadAhead } from '../stage/figures/pictures.ts'
import { animatedSpriteUrl } from '../stage/sprite-urls.ts'
import { authoredPlugins } from './authored-plugins.ts'
import { dressFigure, dressFigures, outcomeOf } from './battle-figures.ts'
import { loadStandardScreen, standardScreen } from './standard-screen.ts'

const AURA_SOUNDS: Partial<Record<Aura, 'item' | 'rise' | 'fall'>> = {
  heal: 'item',
  rise: 'rise',
  protect: 'rise',
  fall: 'fall',
}

export async function openBattle(battle: BattleView, hasMap: boolean): Promise<void> {
  const { theme, sides, effects } = battle
  stage.battle
    ?.prepare(authoredPlugins())
    .catch((error) => console.warn('The animations did not load.', error))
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
  await dressFigures(battle)
}

export async function closeBattle(hasMap: boolean): Promise<void> {
  const behind = hasMap ? 'overworld' : 'title'
  stage.show(behind, 'battle')
  await stage.battle?.close()
  stage.show(behind)
}

async function playCharge(text: string, battle: BattleView): Promise<void> {
  const charge = chargeToldBy(text, battle)
  if (charge?.hideout) await stage.battle?.hide(charge.side, charge.hideout)
  else if (charge) await stage.battle?.aura(charge.side, 'gather')
}

/** The first Pokémon's sprites come while the battle opens. */
function fetchSprites(later: readonly GameEvent[]): void {
  const entrances = later.filter((event) => event.type === 'sentOut')
  downloadAhead(
    entrances.map(({ side, pokemon }) => animatedSpriteUrl(side === 0 ? 'back' : 'front', pokemon)),
  )
}

/** Shows an event on the battle stage; any other event passes at once. `battle` is as the player has seen it so far. */
export async function playBattleEvent(
  event: GameEvent,
  hasMap: boolean,
  later: readonly GameEvent[],
  battle: BattleView | undefined,
): Promise<void> {
  const scene = stage.battle
  switch (event.type) {
    case 'battleStarted':
      audio.effect('wipe')
      if (scene) fetchSprites(later)
      return openBattle(event.battle, hasMap)
    case 'sentOut':
      if (!event.wild) audio.effect('send-out')
      await scene?.sendOut(event.side, event.pokemon, event.wild)
      await dressFigure(event.side, event.pokemon)
      return audio.cry(event.pokemon.species)
    case 'recalled':
      return scene?.leave(event.side, 'recall')
    case 'attacked':
      audio.named(`move-${event.element.toLowerCase()}`)
      // Only the Standard rules tell of waking and thawing, or let a sleeper move.
      if (!battle?.effects) scene?.dress(event.side, {})
      return scene?.attack(event.side, { ...event, outcome: outcomeOf(event.side, later, battle) })
    case 'said':
      return battle && playCharge(event.text, battle)
    case 'missed':
      audio.effect('miss')
      return scene?.aura(event.side === 0 ? 1 : 0, 'miss')
    case 'struck':
      audio.effect(event.force > 1 ? 'hit-super' : event.force < 1 ? 'hit-weak' : 'hit')
      return scene?.hit(event.side, event.force)
    case 'affected':
      audio.effect(AURA_SOUNDS[event.aura] ?? 'ailment')
      await scene?.aura(event.side, event.aura)
      return dressFigure(event.side, event.pokemon)
    case 'changed':
      return dressFigure(event.side, event.pokemon)
    case 'reshaped':
      await scene?.reshape(event.side, event.pokemon)
      return dressFigure(event.side, event.pokemon)
    case 'triggered':
      return standardScreen.value?.announce(event)
    case 'terastallized':
      void standardScreen.value?.announce(event)
      return scene?.terastallize(event.side, event.teraType)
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
