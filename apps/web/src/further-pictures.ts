// The pictures of forms and of all but the basic items. Their lists come only with a game that needs them.
import { FURTHER_ICONS } from '@tallgrass/art/further-icons'
import './form-pictures.ts'
import { addItemIcons } from './stage/sprite-urls.ts'

addItemIcons(FURTHER_ICONS.keys())
