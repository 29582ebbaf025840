import { Container, Sprite, Texture } from 'pixi.js'
import { type GifFrames, readGif } from '../battle/gif-frames.ts'
import { drawTrainerBack } from '../battle/trainer-back.ts'
import { download } from '../figures/pictures.ts'
import { animatedSpriteUrl } from '../sprite-urls.ts'
import { createSurface } from '../surface.ts'
import { textureOf } from '../texture-of.ts'

/** A trainer and a Pokémon, seen from behind as they look out over the land. */
export class Travellers {
  readonly root = new Container({ visible: false })
  private readonly pokemon = new Sprite({ anchor: { x: 0, y: 1 }, x: 26, y: -7 })
  private species?: number
  private gif?: GifFrames
  private shown?: GifFrames['frames'][number]

  constructor() {
    const texture = textureOf(drawTrainerBack('ready').toCanvas())
    this.root.addChild(this.pokemon, new Sprite({ texture, x: -48, y: -texture.height }))
  }

  /** Without a species nobody shows. The trainer stands alone if it has no picture from behind. */
  async show(species: number | undefined): Promise<void> {
    this.root.visible = species !== undefined
    if (species === undefined || species === this.species) return
    this.species = species
    const file = await (await download(animatedSpriteUrl('back', { species })))?.arrayBuffer()
    if (species !== this.species) return
    if (this.gif) this.pokemon.texture.destroy(true)
    this.pokemon.texture = Texture.EMPTY
    this.gif = undefined
    if (!file) return
    this.gif = readGif(file)
    this.pokemon.texture = textureOf(createSurface(this.gif.width, this.gif.height).canvas)
  }

  update(ms: number): void {
    const { gif } = this
    const frame = this.root.visible && gif?.frames.find(({ end }) => end > ms % gif.duration)
    if (!gif || !frame || frame === this.shown) return
    this.shown = frame
    const { source } = this.pokemon.texture
    const image = new ImageData(new Uint8ClampedArray(frame.pixels), gif.width)
    source.resource.getContext('2d').putImageData(image, 0, 0)
    source.update()
  }
}
