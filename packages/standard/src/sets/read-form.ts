import { printable } from '@tallgrass/areas'
import { type Line, notice, onLine, type Reading } from '@tallgrass/battle/teams'
import { findSpecies, nameKey } from '@tallgrass/dex'
import { resolveSpeciesName } from '@tallgrass/dex/aliases'
import type { Form } from '@tallgrass/dex/standard'
import { formNamed } from './find-form.ts'
import { ABSENT, needs } from './vocabulary.ts'

const TRANSFORMED = /^(.+?)(mega[xyz]?|gmax|eternamax)$/

/** The form that a heading names. A Mega or Gigantamax one becomes that which it comes from. */
export function readForm(reading: Reading, line: Line, text: string): Form {
  const listed = formNamed(text)
  if (listed) return listed
  const known = resolveSpeciesName(text)
  const species = known?.found ?? onLine(reading, line, () => findSpecies(text))
  const name = known?.name ?? species.name
  const aliased = formNamed(name)
  if (aliased) return aliased
  const [, plain = species.name, suffix] = TRANSFORMED.exec(nameKey(name)) ?? []
  const form = (formNamed(plain) ?? formNamed(species.name)) as Form
  const cause = suffix ? needs(suffix.startsWith('mega') ? 'Mega Evolution' : 'Dynamax') : ABSENT
  notice(reading, line, `${printable(name)} ${cause}, and becomes ${form.name}.`)
  return form
}
