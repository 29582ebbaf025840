import { signal } from '@preact/signals'
import type { Cell } from '@tallgrass/areas'
import { autoDetectRenderer, Container, type Renderer, TextureStyle } from 'pixi.js'
import { type Atlas, loadAtlas } from './atlas.ts'
import { createBattleScene } from './battle/index.ts'
import { createOverworld } from './overworld/index.ts'
import { type PixelScale, pixelScale } from './pixel-scale.ts'
import type { BattleScene, Layout, OverworldScene, Scene } from './scene.ts'
import { Timeline } from './timeline.ts'
import { TitleScene } from './title-scene.ts'

interface Graphics {
  readonly renderer: Renderer
  readonly root: Container
  readonly atlas: Atlas
  readonly scenes: { title: TitleScene; overworld: OverworldScene; battle: BattleScene }
}

export type SceneName = keyof Graphics['scenes']

/**
 * Pixi's sprite shader picks among as many textures as the GPU allows, for every pixel. Where
 * drawing is slow, a shader for a few doubles the frame rate, and the extra draw calls cost little.
 */
const TEXTURES_A_BATCH = 4

/**
 * WebKit's Linux ports smooth a WebGL canvas that they enlarge, whatever `image-rendering` says.
 * There the canvas gets a pixel for each of the display's, which is slower but sharp.
 */
const BLURS_CANVAS = navigator.vendor.startsWith('Apple') && navigator.platform.startsWith('Linux')

function narrowBatches({ limits }: Renderer): void {
  limits.maxBatchableTextures = Math.min(limits.maxBatchableTextures, TEXTURES_A_BATCH)
}

async function createGraphics(timeline: Timeline): Promise<Graphics> {
  TextureStyle.defaultOptions.scaleMode = 'nearest'
  const [atlas, renderer] = await Promise.all([
    loadAtlas(),
    autoDetectRenderer({
      preference: ['webgl', 'canvas'],
      background: '#2b2340',
      antialias: false,
      roundPixels: true,
      skipExtensionImports: true,
    }),
  ])
  narrowBatches(renderer)
  const scenes = {
    title: new TitleScene(timeline),
    overworld: createOverworld(atlas, timeline),
    battle: createBattleScene(atlas, timeline),
  }
  const root = new Container({ children: Object.values(scenes).map((scene) => scene.root) })
  return { renderer, root, atlas, scenes }
}

/** The canvas, its scenes and the frame loop. The game is playable without the first two. */
export class Stage {
  readonly timeline = new Timeline()
  readonly layout = signal<Layout>({
    width: 1,
    height: 1,
    free: { x: 0, y: 0, width: 1, height: 1 },
  })
  scale: PixelScale = pixelScale(innerWidth, innerHeight, devicePixelRatio)
  graphics: Graphics | undefined
  /** While a screen lies over all of it, nothing is drawn. */
  isCovered = false
  private field: Element | undefined
  private showing: readonly Scene[] = []
  private readonly observer = new ResizeObserver(() => this.resize())

  get overworld(): OverworldScene | undefined {
    return this.graphics?.scenes.overworld
  }

  get battle(): BattleScene | undefined {
    return this.graphics?.scenes.battle
  }

  /** The canvas has a pixel for each of the art's, however large those are shown. */
  private get resolution(): number {
    if (BLURS_CANVAS) return this.scale.device
    return Math.max(0, ...this.showing.map((scene) => scene.resolution ?? 1)) || 1
  }

  /** Starts the frame loop, which goes on even if this then fails for want of graphics. */
  async start(host: HTMLElement, eachFrame: () => void): Promise<void> {
    let last = performance.now()
    const frame = (now: number): void => {
      requestAnimationFrame(frame)
      eachFrame()
      this.timeline.advance(Math.max(0, now - last))
      last = now
      if (this.isCovered) return
      if (this.graphics && this.graphics.renderer.resolution !== this.resolution) this.resize()
      for (const scene of this.showing) scene.update()
      this.graphics?.renderer.render(this.graphics.root)
    }
    requestAnimationFrame(frame)
    addEventListener('resize', () => this.resize())
    this.resize()
    const graphics = await createGraphics(this.timeline)
    const canvas = graphics.renderer.canvas as HTMLCanvasElement
    canvas.addEventListener('webglcontextrestored', () => {
      // Pixi's record of the GL state is stale by now, which would leave textures black.
      graphics.renderer.resetState()
      narrowBatches(graphics.renderer)
      for (const scene of Object.values(graphics.scenes)) scene.restore()
    })
    host.replaceChildren(canvas)
    this.graphics = graphics
    this.show('title')
    this.resize()
  }

  show(...names: readonly SceneName[]): void {
    if (!this.graphics) return
    const { scenes } = this.graphics
    this.showing = names.map((name) => scenes[name])
    for (const scene of Object.values(scenes)) scene.root.visible = this.showing.includes(scene)
  }

  /** Keeps the action inside this element, which is the part of the page that no panel covers. */
  readonly frameBy = (field: Element | null): void => {
    this.observer.disconnect()
    this.field = field ?? undefined
    if (field) this.observer.observe(field)
  }

  /** A point of the page in the canvas's pixels. */
  toCanvas(clientX: number, clientY: number): Cell {
    return { x: clientX / this.scale.css, y: clientY / this.scale.css }
  }

  private resize(): void {
    this.scale = pixelScale(innerWidth, innerHeight, devicePixelRatio)
    const { width, height, css, device } = this.scale
    const box = this.field?.getBoundingClientRect() ?? new DOMRect(0, 0, innerWidth, innerHeight)
    const whole = (length: number): number => Math.round(length / css)
    const free = {
      x: whole(box.x),
      y: whole(box.y),
      width: whole(box.width),
      height: whole(box.height),
    }
    this.layout.value = { width, height, free, device }
    const { style } = document.documentElement
    style.setProperty('--pixel', `${css}px`)
    style.setProperty('--line', `${Math.max(2, Math.floor(css))}px`)
    style.setProperty('--zoom', String(Math.max(1, Math.floor((css + 1) / 2))))
    style.setProperty('--large-zoom', String(Math.max(1, Math.round(css))))
    if (!this.graphics) return
    const { renderer, scenes } = this.graphics
    for (const scene of Object.values(scenes)) scene.resize(this.layout.value)
    const { resolution } = this
    const covering = (length: number): number => Math.ceil(length * resolution) / resolution
    renderer.resize(covering(width), covering(height), resolution)
    Object.assign((renderer.canvas as HTMLCanvasElement).style, {
      width: `${covering(width) * css}px`,
      height: `${covering(height) * css}px`,
    })
  }
}
