export { InkMachine } from './ink-machine.ts'
export { inkScenes } from './ink-scenes.ts'
