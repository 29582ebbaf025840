// The names that a campaign's TypeScript gives, as far as they can be seen without playing it.
import { FURTHER_ICONS } from '@tallgrass/art/further-icons'
import { ITEM_ICONS } from '@tallgrass/art/sprite-catalog'
import { expectName, type Names } from './names.ts'
import type { Survey } from './survey.ts'

const ICONS = [...ITEM_ICONS.keys(), ...FURTHER_ICONS.keys()]

/** Calls whose last argument is a name in quotes. The bundler may have numbered the function. */
const CALLS = {
  sound: /\bdirect\d*\.sound\(\s*[\w.]+,\s*"([^"]+)"\s*\)/g,
  tune: /\bdirect\d*\.music\(\s*[\w.]+,\s*"([^"]+)"\s*\)/g,
  terrain: /\bsetTerrain\d*\(\s*[\w.]+,\s*(?:[\w.]+|\{[^{}]*\}),\s*"([^"]+)"\s*\)/g,
}

function checkPictures({ setup, sources, manifest, ownTypes, report }: Survey, names: Names): void {
  for (const { id, encounter, terrain, items = [] } of setup.plugins) {
    const place = { file: sources.get(id) ?? manifest.file }
    const expect = (subject: string, sprite: unknown): void => {
      if (typeof sprite === 'string') report.expect(place, subject, () => names.sprite(sprite))
    }
    expect(`the type "${id}"`, encounter?.sprite)
    expect(`the terrain "${terrain?.id}"`, terrain?.sprite)
    for (const { id: item, sprite, icon } of items) {
      expect(`the item "${item}"`, sprite)
      if (icon !== undefined && ownTypes.has(id))
        report.expect(place, `the item "${item}"`, () => expectName('icon', icon, ICONS))
    }
  }
}

export function checkCode(survey: Survey, names: Names): void {
  const { code, manifest, report } = survey
  checkPictures(survey, names)
  for (const kind of Object.keys(CALLS) as (keyof typeof CALLS)[]) {
    for (const [, name] of code.matchAll(CALLS[kind]))
      report.expect(manifest, "the campaign's code", () => names[kind](name))
  }
}
