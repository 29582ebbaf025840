// The battle screen under the Standard rules. It draws views and events, and imports no rules.
import '../form-pictures.ts'
import './field.css'
import './panels.css'

export { announce } from './banners.tsx'
export { Details } from './details.tsx'
export { Field } from './field.tsx'
export { MoveNote } from './move-note.tsx'
