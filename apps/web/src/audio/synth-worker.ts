import { encodeWav, renderSound, type Sound } from '@tallgrass/art/audio'

export interface Order {
  readonly id: number
  readonly sound: Sound
}

/** `wav` is missing if the sound could not be made. */
export interface Delivery {
  readonly id: number
  readonly wav?: ArrayBuffer
}

self.addEventListener('message', ({ data: { id, sound } }: MessageEvent<Order>) => {
  try {
    const wav = encodeWav(renderSound(sound))
    self.postMessage({ id, wav } satisfies Delivery, { transfer: [wav] })
  } catch (error) {
    console.warn(error)
    self.postMessage({ id } satisfies Delivery)
  }
})
