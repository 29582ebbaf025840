export { InkMachine } from './ink-machine.ts'
export { inkScenes } from './ink-scenes.ts'
export { speakerOf } from './speech.ts'
