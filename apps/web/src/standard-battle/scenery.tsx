import type { Cell } from '@tallgrass/areas'
import type { BattleView, FieldEffect } from '@tallgrass/battle'
import type { JSX } from 'preact'
import { useLayoutEffect, useMemo } from 'preact/hooks'
import { slugOf } from '../battle/marks.tsx'
import { stage } from '../media.ts'
import { PixelArt } from '../ui/pixel-art.tsx'
import { PROPS } from './props.ts'
import { veilOf, washesOf } from './veils.ts'
import './scenery.css'

function Veil({ name, kind }: FieldEffect): JSX.Element | null {
  const backgroundImage = useMemo(() => veilOf(name), [name])
  if (!backgroundImage) return null
  return (
    <div class={`veil ${kind} ${slugOf(name)}`}>
      <div style={{ backgroundImage }} />
    </div>
  )
}

interface GroundProps {
  effects?: readonly FieldEffect[]
  footing: Cell
  /** 1 if the other side is to the right, and -1 if to the left. */
  facing: number
}

function Ground({ effects = [], footing, facing }: GroundProps): JSX.Element {
  const props = Object.entries(PROPS).flatMap(([name, layers]) => {
    const effect = effects.find((one) => one.name === name)
    const shown = effect ? layers.slice(0, effect.layers ?? 1).flat() : []
    return shown.map((prop, index) => ({ ...prop, name, index }))
  })
  return (
    <>
      {props.map(({ name, index, picture, forward, down }) => (
        <div
          key={`${name} ${index}`}
          class={`ground-prop ${slugOf(name)}`}
          style={{
            '--x': footing.x + forward * facing - (picture.width >> 1),
            '--y': footing.y + down - picture.height,
            '--facing': facing,
            '--index': index,
          }}
        >
          <PixelArt picture={picture} />
        </div>
      ))}
    </>
  )
}

interface SceneryProps {
  battle: BattleView
  footings: readonly [near: Cell, far: Cell]
}

/** The weather, the terrain, and each side's hazards and screens. Chips tell the same in words. */
export function Scenery({ battle, footings: [near, far] }: SceneryProps): JSX.Element {
  const { effects = [], sides } = battle
  useLayoutEffect(() => {
    stage.battle?.wash(washesOf(effects))
    return () => stage.battle?.wash([])
  }, [battle.effects])
  return (
    <div class="battle-scenery" style={{ '--horizon': far.y }} aria-hidden="true">
      {effects.map((effect) => (
        <Veil key={effect.name} {...effect} />
      ))}
      <Ground effects={sides[1].effects} footing={far} facing={-1} />
      <Ground effects={sides[0].effects} footing={near} facing={1} />
    </div>
  )
}
