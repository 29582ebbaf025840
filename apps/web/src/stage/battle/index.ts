import type { Sprite as Likeness } from '@tallgrass/engine'
import { Container, Sprite, Texture } from 'pixi.js'
import type { Atlas } from '../atlas.ts'
import type { BattleScene, Layout } from '../scene.ts'
import { elementsOf } from '../sprite-urls.ts'
import { textureOf } from '../texture-of.ts'
import type { Timeline } from '../timeline.ts'
import { paintBackdrop } from './backdrop.ts'
import type { Battlefield } from './battlefield.ts'
import { attack, aura, faint, hit, terastallize } from './blows.ts'
import { EffectPlayer } from './effect-player.ts'
import { leave, reshape, sendOut, throwBall, toss } from './entrances.ts'
import { comeBack, hide } from './hiding.ts'
import type { Look } from './looks.ts'
import { Missile } from './missile.ts'
import { Platform } from './platform.ts'
import { drawTrainerBack, type PlayerLook } from './trainer-back.ts'
import { Washes } from './washes.ts'
import { Wipe } from './wipe.ts'

export { battleBox } from './battle-box.ts'

/** For an opponent that has only a map picture. */
const MAP_FIGURE_ZOOM = 3
const FIGURE_HEIGHT = 96

/** How much a map's picture is enlarged to stand in for a full figure. */
function zoomOf({ height }: Texture, most = MAP_FIGURE_ZOOM): number {
  return Math.max(1, Math.min(most, Math.floor(FIGURE_HEIGHT / height)))
}
const FIRST_LAYOUT: Layout = {
  width: 480,
  height: 320,
  free: { x: 0, y: 0, width: 480, height: 320 },
}

/** A look whose textures belong to someone else. */
function borrowedLook(textureAt: () => Texture, zoom: number): Look {
  return { zoom, height: textureAt().height, textureAt, release: () => {} }
}

export function createBattleScene(atlas: Atlas, timeline: Timeline): BattleScene {
  const platforms = [new Platform(0, timeline), new Platform(1, timeline)] as const
  const [near, far] = platforms
  const effects = new EffectPlayer(timeline, FIRST_LAYOUT)
  const { veil, behind, front } = effects.layers
  const missile = new Missile(timeline)
  const wipe = new Wipe(timeline)
  const backdrop = new Sprite()
  const washes = new Washes()
  const field = new Container({ visible: false })
  const actors = new Container({ children: [behind, far.root, near.root, missile.sprite, front] })
  /** Fills the edge that a shaken backdrop lays bare. */
  const underlay = new Sprite({ visible: false })
  field.addChild(underlay, backdrop, washes.root, veil, actors)
  const root = new Container()
  root.addChild(field, wipe.root)

  const posesOf = (look: PlayerLook): Record<'ready' | 'throwing', Texture> => ({
    ready: textureOf(drawTrainerBack('ready', look).toCanvas()),
    throwing: textureOf(drawTrainerBack('throwing', look).toCanvas()),
  })
  const backs: Partial<Record<PlayerLook, ReturnType<typeof posesOf>>> = {}
  let pose: 'ready' | 'throwing' = 'ready'
  let layout = FIRST_LAYOUT
  /** Set while a battle is showing. */
  let theme: string | undefined

  const setThrowing = (isThrowing: boolean): void => {
    pose = isThrowing ? 'throwing' : 'ready'
  }
  for (const platform of platforms) platform.place(layout)
  const battlefield: Battlefield = { timeline, platforms, effects, missile, setThrowing }

  function arrange(): void {
    for (const platform of platforms) platform.place(layout)
    const old = backdrop.texture
    backdrop.texture = theme === undefined ? Texture.EMPTY : textureOf(paintBackdrop(theme, layout))
    underlay.texture = backdrop.texture
    effects.reset(layout)
    washes.show(layout)
    if (old !== Texture.EMPTY) old.destroy(true)
  }

  function reset(nextTheme: string | undefined): void {
    theme = nextTheme
    field.visible = theme !== undefined
    missile.hide()
    for (const platform of platforms) {
      platform.dismiss()
      platform.trainer.clear()
    }
    arrange()
  }

  function showPlayer(likeness: Likeness): void {
    const name = typeof likeness === 'string' ? likeness : 'player'
    const back = atlas.own?.standing(`${name}.back`)
    if (back || atlas.own?.has(name) || (!name.startsWith('player') && atlas.isPerson(name))) {
      const texture = back ?? atlas.figure(name, 'north')
      near.trainer.wear(borrowedLook(() => texture, back ? 1 : zoomOf(texture, 4)))
      return
    }
    const look: PlayerLook = name === 'player-2' ? name : 'player'
    const poses = backs[look] ?? posesOf(look)
    backs[look] = poses
    near.trainer.wear(borrowedLook(() => poses[pose], 1))
  }

  async function showOpponent(likeness: Likeness): Promise<void> {
    if (typeof likeness === 'object' && 'species' in likeness) {
      await sendOut(battlefield, 1, { ...likeness, elements: elementsOf(likeness.species) }, true)
      return
    }
    await atlas.fetchFor([likeness])
    const full = atlas.fullFigure(likeness)
    const texture = full ?? atlas.figure(likeness, 'south')
    far.trainer.wear(borrowedLook(() => texture, full ? 1 : zoomOf(texture)))
  }

  return {
    root,
    resize(next) {
      // Panels report their size often, and a backdrop is costly to paint.
      if (JSON.stringify(next) === JSON.stringify(layout)) return
      layout = next
      arrange()
    },
    update() {
      for (const platform of platforms) platform.draw(timeline.reducedMotion ? 0 : timeline.elapsed)
      effects.draw()
      const { x, y } = effects.tremor
      for (const shaken of [backdrop, actors]) shaken.position.set(x, y)
      underlay.visible = x !== 0 || y !== 0
    },
    async prepare(plugins) {
      const [authored] = await Promise.all([plugins, effects.load()])
      battlefield.authored = effects.art?.authoredMovesIn(authored)
      for (const platform of platforms) platform.dress({}, effects.art)
    },
    // Every texture here keeps its canvas, from which Pixi uploads it again.
    restore: arrange,
    async open(nextTheme, [own, opponent]) {
      let entrance: Promise<void> | undefined
      await wipe.run(
        () => layout,
        () => {
          reset(nextTheme)
          if (own) showPlayer(own)
          if (opponent) entrance = showOpponent(opponent)
        },
      )
      await entrance
    },
    wash: (next) => washes.show(layout, next),
    close: () =>
      wipe.run(
        () => layout,
        () => reset(undefined),
      ),
    sendOut: (side, figure, wild) => sendOut(battlefield, side, figure, wild),
    reshape: (side, figure) => reshape(battlefield, side, figure),
    attack: (side, move) => attack(battlefield, side, move),
    dress: (side, { teraType, ailment }) =>
      platforms[side].dress({ teraType, ailment }, effects.art),
    hide: (side, hideout) =>
      hideout ? hide(battlefield, side, hideout) : comeBack(battlefield, side),
    terastallize: (side, teraType) => terastallize(battlefield, side, teraType),
    hit: (side, effectiveness) => hit(battlefield, side, effectiveness),
    aura: (side, effect) => aura(battlefield, side, effect),
    faint: (side) => faint(battlefield, side),
    leave: (side, how) => leave(battlefield, side, how),
    toss: (item) => toss(battlefield, item),
    throwBall: (ball, shakes, caught, onShake) =>
      throwBall(battlefield, ball, shakes, caught, onShake),
  }
}
