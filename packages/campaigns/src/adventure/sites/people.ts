import {
  add,
  directionTo,
  type EncounterContext,
  Name,
  positionOf,
  type Schema,
  type SiteContext,
  turnTo,
} from '@tallgrass/engine'

type Named = Omit<SiteContext<Schema, { name: string }>, 'state'>

/** A `setup` that labels a site with its `name` property. */
export function takeOwnName({ world, self, properties }: Named): void {
  add(world, self, Name.with({ text: properties.name }))
}

/** Turns the site and the trainer towards each other. */
export function faceOff({
  world,
  trainer,
  self,
}: Pick<EncounterContext, 'world' | 'trainer' | 'self'>): void {
  const [here, there] = [positionOf(world, self), positionOf(world, trainer)]
  turnTo(world, self, directionTo(here, there))
  turnTo(world, trainer, directionTo(there, here))
}
