import { defineSceneFunction, direct, say } from 'tallgrass/campaign'

/** In ink: `~ peal(3)`. */
export default defineSceneFunction({
  name: 'peal',
  about: 'Rings the bell so many times.',
  parameters: { times: 'number' },
  kind: 'show',
  run({ world }, times: number) {
    for (let rung = 0; rung < times; rung++) direct.shake(world, 0.3)
    say(world, 'DONG. '.repeat(times).trim())
  },
})
