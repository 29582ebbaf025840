import {
  encodeWav,
  type Recording,
  readScore,
  renderCry,
  renderEffect,
  renderTune,
} from '@tallgrass/art/audio'
import { expose, transfer } from 'comlink'
import type { BuiltInSound, SoundFile } from './sound.ts'

const PREVIEW_SECONDS = 8

async function fetchTune(name: string): Promise<string> {
  const response = await fetch(new URL(`../../../../assets/tunes/${name}.txt`, import.meta.url))
  if (!response.ok) throw new Error(`The host answered ${response.status}.`)
  return response.text()
}

async function record(sound: BuiltInSound): Promise<Recording> {
  if (sound.kind === 'cry') return { samples: renderCry(sound.name) }
  if (sound.kind === 'effect') return { samples: renderEffect(sound.name) }
  const score = readScore(await fetchTune(sound.name))
  return renderTune(score, sound.kind === 'preview' ? PREVIEW_SECONDS : undefined)
}

async function render(sound: BuiltInSound): Promise<SoundFile> {
  const { samples, loop } = await record(sound)
  const bytes = encodeWav(samples)
  return transfer({ bytes, loop }, [bytes])
}

export type Synth = typeof render

expose(render)
