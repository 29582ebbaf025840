import type { Advice } from '@tallgrass/files'

const ON_THE_TITLE = 'Open it with Open file, on the title screen.'

/** Where each kind of file goes, for one that was given in the wrong place. */
export const ADVICE: Advice = {
  area: ON_THE_TITLE,
  team: 'Set up a battle, and open it there with Import or export.',
  save: ON_THE_TITLE,
  replay: ON_THE_TITLE,
  recording: ON_THE_TITLE,
}
