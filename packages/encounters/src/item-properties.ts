import type { PropertySchema } from '@tallgrass/overworld'
import { lookUpItemId, unknownItem } from '@tallgrass/pokemon'
import * as v from 'valibot'

const COUNT = 'it must be a whole number'
/** Tiled makes every new property a string, so digits count too. */
const count = v.union([v.number(), v.pipe(v.string(), v.trim(), v.digits(COUNT))], COUNT)

/** For a type's `properties`: an optional `item`, which the game must have, and `count`. */
export function itemProperties({
  items,
}: {
  readonly items: readonly string[]
}): PropertySchema<{ item?: string; count?: number }> {
  return v.object({
    item: v.pipe(
      v.optional(
        v.pipe(
          v.unknown(),
          v.transform((name) => lookUpItemId(items, `${name}`) ?? name),
          v.picklist(items, ({ input }) => unknownItem(String(input), items)),
        ),
      ),
      v.description('Such as `Great Ball`. Unless given, it is a Potion or a Poké Ball.'),
    ),
    count: v.pipe(
      v.optional(v.pipe(count, v.transform(Number), v.integer(COUNT))),
      v.description('How many; one unless given.'),
    ),
  })
}
