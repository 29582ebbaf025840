// The Fair Copy: which trig stones are still to be flagged, for the bag, the journal and ink.
import {
  areaTitle,
  defineItem,
  definePlugin,
  defineSceneFunction,
  defineSystem,
  direct,
  flagOf,
  stageOf,
  type World,
} from 'tallgrass/campaign'
import { TRIG_STONES } from '../trig-stones.ts'

const MOST_NAMED = 4

/** The map of each stone that has no flag. */
function gapsOf(world: World): string[] {
  return Object.entries(TRIG_STONES).flatMap(([map, flags]) =>
    flags.filter((flag) => !flagOf(world, flag)).map(() => map),
  )
}

function describeGaps(world: World): string {
  const gaps = gapsOf(world)
  if (gaps.length === 0) return 'Every trig stone has its flag.'
  const places = [...new Set(gaps)].map((map) => areaTitle(world, map))
  const more = places.length > MOST_NAMED ? ', and further on' : ''
  const count = gaps.length === 1 ? 'One trig stone has' : `${gaps.length} trig stones have`
  return `${count} no flag: ${places.slice(0, MOST_NAMED).join(', ')}${more}.`
}

const fairCopy = defineItem({
  id: 'fair-copy',
  hint: 'Shows where trig stones are still to be flagged',
  icon: 'town-map',
  key: true,
  field: ({ world, say }) => say(describeGaps(world)),
})

const stonesLeft = defineSceneFunction({
  name: 'stonesLeft',
  about: 'How many trig stones have no flag.',
  kind: 'question',
  run: ({ world }) => gapsOf(world).length,
})

const gapsLeft = defineSceneFunction({
  name: 'gapsLeft',
  about: 'A sentence that says where they are.',
  kind: 'question',
  run: ({ world }) => describeGaps(world),
})

const noteLastStone = defineSystem({
  name: 'noteLastStone',
  phase: 'settle',
  hears: ['flagSet'],
  run(world) {
    if (stageOf(world, 'copy') !== 'stones' || gapsOf(world).length > 0) return
    direct.quest(world, 'copy', 'flagged')
  },
})

export default definePlugin({
  id: 'trig-stones',
  uses: [fairCopy, stonesLeft, gapsLeft],
  systems: [noteLastStone],
})
