// The turn that a Pokémon spends out of reach, in a move such as Fly or Dig.
import type { Hideout, Side } from '../scene.ts'
import type { Battlefield } from './battlefield.ts'
import { PACE } from './pace.ts'

const SKY = -340

/** Takes the figure from `from` to `to`, where 0 is in its place and 1 is gone. */
async function travel(
  { platforms, timeline }: Battlefield,
  side: Side,
  hideout: Hideout,
  [from, to]: readonly [number, number],
): Promise<void> {
  const { pose } = platforms[side].pokemon
  await timeline.animate(PACE.hide, (t) => {
    const gone = from + (to - from) * t
    if (timeline.reducedMotion || hideout === 'shadow') pose.opacity = 1 - gone
    else if (hideout === 'sky') pose.y = SKY * gone * gone
    else pose.sunk = gone
  })
  Object.assign(pose, { opacity: 1, y: 0, sunk: 0 })
}

export async function hide(battlefield: Battlefield, side: Side, hideout: Hideout): Promise<void> {
  const platform = battlefield.platforms[side]
  if (platform.bearing.hideout || !platform.pokemon.present) return
  await travel(battlefield, side, hideout, [0, 1])
  platform.dress({ hideout }, battlefield.effects.art)
}

export async function comeBack(
  battlefield: Battlefield,
  side: Side,
  atOnce = false,
): Promise<void> {
  const platform = battlefield.platforms[side]
  const { hideout } = platform.bearing
  if (!hideout) return
  platform.dress({ hideout: undefined }, battlefield.effects.art)
  if (!atOnce) await travel(battlefield, side, hideout, [1, 0])
}
