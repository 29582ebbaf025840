import { SAMPLE_RATE } from './synth.ts'

const HEADER_BYTES = 44

/** A 16-bit mono WAV file. */
export function encodeWav(samples: Float32Array): ArrayBuffer {
  const view = new DataView(new ArrayBuffer(HEADER_BYTES + samples.length * 2))
  const writeText = (offset: number, text: string): void => {
    new Uint8Array(view.buffer).set(new TextEncoder().encode(text), offset)
  }
  writeText(0, 'RIFF')
  view.setUint32(4, view.byteLength - 8, true)
  writeText(8, 'WAVEfmt ')
  view.setUint32(16, 16, true) // The size of the format chunk.
  view.setUint16(20, 1, true) // Uncompressed.
  view.setUint16(22, 1, true) // Channels.
  view.setUint32(24, SAMPLE_RATE, true)
  view.setUint32(28, SAMPLE_RATE * 2, true) // Bytes a second.
  view.setUint16(32, 2, true) // Bytes a sample.
  view.setUint16(34, 16, true) // Bits a sample.
  writeText(36, 'data')
  view.setUint32(40, samples.length * 2, true)
  for (let index = 0; index < samples.length; index++) {
    view.setInt16(HEADER_BYTES + index * 2, samples[index] * 0x7fff, true)
  }
  return view.buffer
}
