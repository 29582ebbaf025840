// What the compiler's prelude and the player agree on. Ink cannot wait inside a call, so a function
// that waits is a call, a line that holds only the marker, and a second call for its value.
export const WAIT_MARKER = 'tallgrass_waits_here'
export const START_PREFIX = 'tallgrass_start_'
export const OUTCOME = 'tallgrass_outcome'
