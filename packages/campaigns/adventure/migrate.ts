import { type Migration, Post } from 'tallgrass/campaign'

const NAMED_BY_THE_MAP = ['exit', 'guard', 'villager', 'trainer', 'rematch', 'gym', 'champion']

/** Version 1 copied each site's name and cell from the map into the save, where no edit reached them. */
export function migrate({ entities }: Migration): void {
  for (const { components } of entities) {
    for (const type of NAMED_BY_THE_MAP) {
      const state = components[`encounter:${type}`]
      if (!state) continue
      const { postX, postY, homeX, homeY, ...rest } = state
      components[`encounter:${type}`] = rest
      const [x, y] = [postX ?? homeX, postY ?? homeY]
      if (components['core:FromMap']) delete components.Name
      else if (x || y) components[Post.name] = { x: x ?? 0, y: y ?? 0 }
    }
  }
}
