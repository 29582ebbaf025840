import { ANIMATED_FORMS, FEMALES, formSprite } from '@tallgrass/art/form-sprites'
import { sourceNumber } from '@tallgrass/art/source-names'
import { setFormLookup } from './stage/sprite-urls.ts'

// Only the Standard rules have forms and genders, so the list of their pictures comes with its screens.
setFormLookup(({ species, form, gender }) => {
  if (!form)
    return gender === 'F' && FEMALES.includes(`${species}`) ? { animated: `${species}-female` } : {}
  const small = formSprite(species, form)
  const animated = ANIMATED_FORMS.find((name) => name === small)
  return { small, animated, source: sourceNumber(species, form) }
})
