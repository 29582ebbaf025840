import { FORMS, type Form, NameIndex } from '@tallgrass/dex/standard'

const BY_NAME = new Map(FORMS.map((form) => [form.name, form]))
const BY_KEY = new NameIndex(FORMS)

/** A species or form by its name, whatever the case, accents and punctuation. */
export function formNamed(name: string): Form | undefined {
  return BY_NAME.get(name) ?? BY_KEY.get(name)
}
