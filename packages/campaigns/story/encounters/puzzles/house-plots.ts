// The Drowned Street. Each plot takes any house of its row, and the row is judged only once it is
// full, so that the tales have to be listened to. A flag named after the plot holds its house.
import {
  type Choices,
  defineEncounter,
  defineTerrain,
  direct,
  type Entity,
  flagOf,
  objectNameOf,
  Position,
  playKnot,
  propertiesOf,
  property,
  select,
  setFlag,
  setSprite,
  type World,
} from 'tallgrass/campaign'

const EMPTY = 'house-outline'
const SPRITES: Readonly<Record<string, string>> = {
  "The yeast seller's": 'reed-hut',
  'The bakery': 'house',
  "The Teals'": 'house-blue',
  'The school': 'townhouse',
  "Old Garrick's": 'fisher-hut',
  'The lodging house': 'stone-house',
  'The inn': 'boathouse',
  "The sexton's": 'basalt-house',
}

const footings = defineTerrain({ id: 'footings', looksLike: ',', blocks: true })

function truthOf(world: World, plot: Entity): string {
  return `${propertiesOf(world, plot).truth}`
}

function houseOn(world: World, plot: Entity): string {
  return `${flagOf(world, `${objectNameOf(world, plot)}`) ?? ''}`
}

function build(world: World, plot: Entity, house: string): void {
  setFlag(world, `${objectNameOf(world, plot)}`, house)
  setSprite(world, plot, SPRITES[house] ?? EMPTY)
}

/** In alphabetical order, so that the list gives nothing away. */
function choicesOf(houses: readonly string[]): Choices {
  const drawings = houses.map((house, index) => [`draw-${index}`, house])
  return { ...Object.fromEntries(drawings), leave: 'Ask about first' }
}

export const housePlot = defineEncounter({
  id: 'house-plot',
  label: 'Plot',
  about: "Where a house stood. Drawing all of a map's houses in their places sets a flag.",
  sprite: EMPTY,
  solid: true,
  uses: [footings],
  properties: property.shape({
    truth: property.about('The house that belongs here.', property.oneOf(Object.keys(SPRITES))),
    row: property.about('The flag that the whole row sets.', property.text),
    after: property.about('A knot to play then.', property.knot),
  }),
  system({ world, self, properties, answer, ask, say, finish }) {
    const plots: Entity[] = select(world, housePlot.component, Position)
    const houses = plots.map((plot) => truthOf(world, plot)).sort()
    const house = houses.find((_, index) => answer === `draw-${index}`)

    if (!answer && !flagOf(world, properties.row)) {
      const drawn = houseOn(world, self)
      const look = drawn ? `${drawn}, in pencil.` : 'A doorstep, and the shape of a house.'
      return ask(`${look} What stood here?`, choicesOf(houses), { back: 'leave' })
    }
    if (!answer)
      say(`${properties.truth}, in ink. It is only a drawing until somebody lives in it.`)
    if (!house) return finish()

    for (const plot of plots) if (houseOn(world, plot) === house) build(world, plot, '')
    build(world, self, house)
    if (plots.every((plot) => houseOn(world, plot) === truthOf(world, plot))) {
      setFlag(world, properties.row, true)
      direct.sound(world, 'chime')
      return playKnot(world, properties.after)
    }
    if (plots.every((plot) => houseOn(world, plot))) {
      direct.shake(world, 0.4)
      say('The row creaks, and will not take the ink. Somebody has the wrong neighbours.')
    }
    finish()
  },
})
