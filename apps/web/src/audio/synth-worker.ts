import { encodeWav, renderSound, type Sound } from '@tallgrass/art/audio'
import { expose, transfer } from 'comlink'

function render(sound: Sound): ArrayBuffer {
  const wav = encodeWav(renderSound(sound))
  return transfer(wav, [wav])
}

export type Synth = typeof render

expose(render)
