import { describe, expect, it } from 'vitest'
import { Folder, manifest } from '../../../tallgrass/src/kit/fixtures/folder.ts'
import { autoplay } from '../autoplay/autoplay.ts'
import { explore } from './tour.ts'

const NOTHING = { maps: [], sites: [], unbeaten: [], knots: [], quests: [], badges: [] }
const QUEST = `quests: { cat: { title: 'Cat', stages: { asked: 'Find it.', found: 'Tell.', done: 'Done.' } } }`

async function tour(files, options = {}) {
  const { campaign, report } = await new Folder(files).read()
  expect([...report.errors]).toEqual([])
  const faults = []
  const onGame = ({ fault }) => fault && faults.push(fault.reason)
  const totals = autoplay({ campaign, policy: explore, games: 1, seed: 1, onGame, ...options })
  return { ...totals, faults }
}

function gated(needs) {
  return {
    'game.ts': manifest(QUEST),
    'maps/town.map': `TTTTTTTTTT
T.a|..d..T
TTTT@.TTTT
T.b...g.eT
TTTTTTTTTT

[a] scene
knot: owner
sprite: person

[b] sign
text: Hello.

[d] door
to: shed

[g] guard
needs: ${needs}

[e] door
to: hall
`,
    'maps/shed.map':
      'XXXXXX\nXd@;cX\nXXXXXX\n\n[d] door\nto: town\n\n[c] scene\nknot: cat\nsprite: person\nwhen: asked\n',
    'maps/hall.map': 'XXXXXX\nXd@;cX\nXXXXXX\n\n[d] door\nto: town\n\n[c] scene\nknot: finale\n',
    'story/main.ink': `VAR asked = false
VAR found = false
VAR thanked = false
VAR never = false
=== owner
{found:
  ~ thanked = true
  ~ quest("cat", "done")
  -> END
}
What is it?
* [Nothing] -> END
* [Chat]
  Well?
  ** [The weather] -> weather
  ** [You look sad]
    ~ asked = true
    ~ quest("cat", "asked")
    -> END
=== weather
Fine.
=== cat
~ found = true
~ quest("cat", "found")
=== finale
~ theEnd()
`,
  }
}

function room(rows, sites = '[i] item\nitem: Nugget') {
  return { 'maps/town.map': `${rows.join('\n')}\n\n${sites}\n` }
}

const BOULDER = `import { defineEncounter, directionTo, moveTo, positionOf, stepFrom, thingsAt } from 'tallgrass/campaign'
export default defineEncounter({
  id: 'rock',
  solid: true,
  system({ world, trainer, self, finish }) {
    const at = positionOf(world, self)
    const to = stepFrom(world, at, directionTo(positionOf(world, trainer), at))
    if (to && thingsAt(world, to).length === 0) moveTo(world, self, to)
    finish()
  },
})`

describe('the explore policy', () => {
  it('finishes a quest across a counter, comes back to the gate, and sees the credits', async () => {
    const totals = await tour(gated('thanked'))
    expect(totals).toMatchObject({ won: 1, credits: true, unreached: NOTHING, faults: [] })
    expect(totals.commands).toBeLessThan(250)
  })

  it('stops at a gate that never opens, and names what lies behind it', async () => {
    const totals = await tour(gated('never'))
    expect(totals).toMatchObject({ won: 0, stuck: 0, errors: 0, credits: false })
    expect(totals.unreached).toMatchObject({
      maps: ['hall'],
      sites: [{ map: 'town', type: 'door', x: 8, y: 3 }],
      knots: [{ name: 'finale' }],
      quests: [],
    })
  })

  it('names the stage at which a quest was left', async () => {
    const files = gated('thanked')
    files['maps/shed.map'] = files['maps/shed.map'].replace('when: asked', 'when: never')
    expect((await tour(files)).unreached.quests).toEqual([{ id: 'cat', stage: 'asked' }])
  })

  it('sees all that is above a ledge before it jumps', async () => {
    const rows = ['TTTTTTTTT', 'T@.....iT', 'TvTTTTTTT', 'T......sT', 'TTTTTTTTT']
    const sites = '[i] item\nitem: Nugget\n\n[s] sign\ntext: Down here.'
    expect(await tour(room(rows, sites))).toMatchObject({ unreached: NOTHING, faults: [] })
  })

  it('reports a ledge with no way back as a soft-lock', async () => {
    const { stuck, faults } = await tour(room(['TTTTT', 'T@..T', 'TvTTT', 'T..iT', 'TTTTT']))
    expect([stuck, ...faults]).toEqual([1, expect.stringContaining('walled in at row 3')])
  })

  it('finds its way over ice, and reports what no slide stops at', async () => {
    const rows = [
      'TTTTTTTT',
      'T@---o-T',
      'T------T',
      'T------T',
      'To-----T',
      'TTTT.TTT',
      'TTTTiTTT',
    ]
    expect((await tour(room(rows))).unreached).toEqual(NOTHING)
    const sheer = rows.with(1, 'T@-----T')
    expect((await tour(room(sheer))).unreached.sites).toMatchObject([{ type: 'item' }])
  })

  it('crosses water once it has the means', async () => {
    const rows = ['TTTTTTTTT', 'Ts.@~~.iT', 'TTTTTTTTT']
    const sites = '[i] item\nitem: Nugget\n\n[s] item\nitem: surfboard'
    expect((await tour(room(rows, sites))).unreached).toEqual(NOTHING)
  })

  it('pushes a boulder the one way that does not block the passage', async () => {
    const rows = ['TTTTTTTTT', 'T...TTTTT', 'T@.r...iT', 'T...TTTTT', 'TTTTTTTTT']
    const files = room(rows, '[i] item\nitem: Nugget\n\n[r] rock')
    const totals = await tour({ ...files, 'encounters/rock.ts': BOULDER })
    expect(totals).toMatchObject({ unreached: NOTHING, faults: [] })
  })

  it('comes to an end where things grow back, and new sites are placed for ever', async () => {
    const bush = `import { defineEncounter, direct, positionOf, spawnSite } from 'tallgrass/campaign'
export default defineEncounter({
  id: 'bush',
  solid: true,
  system({ world, self, finish }) {
    direct.give(world, 'oran-berry', 1)
    const { x, y } = positionOf(world, self)
    spawnSite(world, 'item', { x, y: y + 1 }, { item: 'potion' })
    finish()
  },
})`
    const weed = `import { defineEncounter, positionOf, spawnSite } from 'tallgrass/campaign'
export default defineEncounter({
  id: 'weed',
  system({ world, self, finish }) {
    const { x, y } = positionOf(world, self)
    spawnSite(world, 'weed', { x: 6 - x, y })
    finish({ remove: true })
  },
})`
    const files = room(
      ['TTTTTTT', 'T@..b.T', 'T.....T', 'Tw....T', 'TTTTTTT'],
      '[b] bush\n\n[w] weed',
    )
    const all = { ...files, 'encounters/bush.ts': bush, 'encounters/weed.ts': weed }
    const totals = await tour(all, { steps: 1500 })
    expect(totals).toMatchObject({ unreached: NOTHING, faults: [] })
    expect(totals.commands).toBeLessThan(500)
  })

  it('reports a scene that throws', async () => {
    const files = room(['TTTTT', 'T@.aT', 'TTTTT'], '[a] scene\nknot: spin')
    const totals = await tour({ ...files, 'story/a.ink': '=== spin\n~ temp a = 1\n-> spin\n' })
    expect([totals.errors, ...totals.faults]).toEqual([
      1,
      expect.stringContaining('loops for ever'),
    ])
  })
})
