// What only the Standard rules put on the battle screen. It draws views and events, and imports no rules.
import '../form-pictures.ts'

export { announce, SideBanner } from './banners.tsx'
export { Scenery } from './scenery.tsx'
