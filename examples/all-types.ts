// npm start -- --plugin examples/all-types.ts
import { extras } from 'tallgrass'

export default extras
