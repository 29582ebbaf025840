import * as battle from './battle.ts'
import * as campaign from './campaign.ts'
import * as main from './index.ts'
import * as testing from './testing/helpers.ts'

/** What an author's code may import, by name. */
export const ENTRIES: Readonly<Record<string, object>> = {
  tallgrass: main,
  'tallgrass/battle': battle,
  'tallgrass/campaign': campaign,
  'tallgrass/testing': testing,
}
