// A follower is often three cells wide, and would hide whoever a close scene is about.
import {
  definePlugin,
  defineSceneFunction,
  has,
  Journey,
  lift,
  Position,
  store,
  trainerOf,
} from 'tallgrass/campaign'

const recall = defineSceneFunction({
  name: 'recall',
  about: 'Puts the follower in its ball, until the player walks after the next question.',
  parameters: {},
  kind: 'move',
  run({ world }) {
    const { follower } = store(world, Journey)
    const trainer = trainerOf(world)
    if (has(world, follower[trainer], Position)) lift(world, follower[trainer])
    follower[trainer] = 0
  },
})

export default definePlugin({ id: 'recall', uses: [recall] })
