import { CAMPAIGNS } from '@tallgrass/campaigns'
import { PHASES } from '@tallgrass/engine'
import { scheduleOf } from '@tallgrass/overworld'
import { expect, test } from 'vitest'

const PREFACE = `# The schedule

Every system of each built-in campaign, in the order that a command runs them. [Architecture](architecture.md#the-rules) explains the phases.
This page is generated: \`npm test -- schedule.test -u\` writes it, and a test fails while it is stale.
`

/** What the one driver of activities does before a phase's systems. */
const DRIVEN = {
  encounter: 'the encounter on top',
  battle: 'the battle on top',
  cleanup: 'whatever is on top',
  settle: 'whatever is on top, and late events are heard',
}

const code = (names = []) => names.map((name) => `\`${name}\``).join(', ')

function rowOf(phase, { plugin, system }) {
  const { name, before, after, hears, when } = system
  const rules = [
    after && `after ${code(after)}`,
    before && `before ${code(before)}`,
    hears && `for each ${code(hears)}`,
    when && 'on a condition',
  ]
  return `| ${phase} | \`${name}\` | ${plugin} | ${rules.filter(Boolean).join('; ')} |`
}

function sectionOf(campaign) {
  const schedule = scheduleOf(campaign)
  const rows = PHASES.flatMap((phase) => [
    ...(DRIVEN[phase] ? [`| ${phase} | *${DRIVEN[phase]}* | | |`] : []),
    ...schedule.get(phase).map((entry) => rowOf(phase, entry)),
  ])
  const head = ['| Phase | System | Plug-in | Runs |', '| --- | --- | --- | --- |']
  return [`## ${campaign.name}`, '', ...head, ...rows, ''].join('\n')
}

test('docs/schedule.md shows the schedule as it is', async () => {
  const page = [PREFACE, ...CAMPAIGNS.map(sectionOf)].join('\n')
  await expect(page).toMatchFileSnapshot('../../../docs/schedule.md')
})
