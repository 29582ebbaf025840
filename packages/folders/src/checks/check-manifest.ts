import { findStrategy } from '@tallgrass/battle-ai'
import type { Names } from './names.ts'
import type { Survey } from './survey.ts'

export function checkManifest(survey: Survey, names: Names): void {
  const { definition, manifest, report, index, story } = survey
  const { start, opening, items = {}, cast = {}, trainers = {}, player, music } = definition
  const expect = (key: string, value: unknown, lookUp: () => unknown): void => {
    if (value !== undefined) report.expect(manifest, `"${key}"`, lookUp)
  }
  expect('start', start, () => names.place(start))
  expect('player', player, () => names.sprite(player))
  expect('music', music, () => names.tune(music))
  if (typeof opening === 'string') expect('opening', opening, () => names.knot(opening))
  for (const item of Object.keys(items)) expect('items', item, () => names.item(item))
  for (const [name, sprite] of Object.entries(cast))
    expect(`cast.${name}`, sprite, () => names.sprite(sprite))
  for (const [id, { sprite, strategy, music }] of Object.entries(trainers)) {
    expect(`trainers.${id}`, sprite, () => names.sprite(sprite))
    expect(`trainers.${id}`, music, () => names.tune(music))
    expect(`trainers.${id}`, strategy, () => findStrategy(`${strategy}`))
  }
  const hasStarters = (definition.starters ?? []).length > 0
  const isGiven =
    typeof opening === 'object' || story.facts.calls.some(({ name }) => name === 'givePokemon')
  if (!hasStarters && (index.givesStarter || !isGiven)) {
    report.error(
      manifest,
      '"starters" is missing, so the player gets no Pokémon. Give one, as in [\'Eevee\'].',
    )
  }
}
