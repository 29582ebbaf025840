import { listPlugins, type Plugins } from '@tallgrass/engine'

/**
 * A PNG of one's own. With four rows it is somebody who walks, facing south, west, east and north
 * in turn. With one row of several columns it is an animation.
 */
export interface Sheet {
  /** What `import picture from './picture.png'` gives. */
  readonly url: string
  readonly columns?: number
  readonly rows?: number
}

declare module '@tallgrass/engine' {
  interface Features {
    /** Pictures by the name that a `sprite` gives. `NAME.portrait` is shown when it speaks. */
    readonly art?: Readonly<Record<string, Sheet>>
    /** OGG, MP3 or WAV files, by the name that a sound or a tune is asked for. */
    readonly sounds?: Readonly<Record<string, string>>
  }
}

export interface Assets {
  readonly art: Readonly<Record<string, Sheet>>
  readonly sounds: Readonly<Record<string, string>>
}

/** The pictures and sounds that these plug-ins bring. A later one's replace an earlier one's. */
export function assetsOf(plugins: Plugins): Assets {
  const all = listPlugins(plugins)
  return {
    art: Object.assign({}, ...all.map(({ art }) => art)),
    sounds: Object.assign({}, ...all.map(({ sounds }) => sounds)),
  }
}
