import { ANIMATED_FORMS, formSprite } from '@tallgrass/art/form-sprites'
import { setFormLookup } from './stage/sprite-urls.ts'

// Only the Standard rules have forms, so the list of their pictures comes with its screens.
setFormLookup((species, form) => {
  const name = formSprite(species, form)
  return name ? { name, isAnimated: ANIMATED_FORMS.includes(name) } : undefined
})
