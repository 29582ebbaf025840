// What can be played, but is seldom what the author meant.

import { quoted } from '@tallgrass/areas'
import { LONGEST_SIGHT } from '@tallgrass/gameplay'
import { sceneFunctionsOf } from '@tallgrass/gameplay/story'
import { itemKindsOf, lookUpItemId } from '@tallgrass/pokemon'
import { checkSpeakers } from './check-speakers.ts'
import { objectsOf, type Survey } from './survey.ts'

const BARE_CALL = /^\s*(\w+)\(.*\)\s*$/
const CALLS_GIVE_BADGE = /\bgiveBadge\w*\)?\(/

function checkStock(survey: Survey): void {
  const kinds = itemKindsOf(survey.setup)
  for (const { site, properties, place, subject } of objectsOf(survey)) {
    if (site.type !== 'shop') continue
    for (const name of `${properties.stock ?? ''}`.split(/[,;\n]/)) {
      const kind = kinds.get(lookUpItemId([...kinds.keys()], name.trim()) ?? '')
      if (!kind || kind.price) continue
      const advice = 'To sell it, define an item with its id and a price.'
      survey.report.notice(place, `${subject} stocks ${kind.label}, which has no price. ${advice}`)
    }
  }
}

function checkBadges(survey: Survey): void {
  const { index, report, code } = survey
  const given = new Set<string>()
  for (const { site, properties, place, subject } of objectsOf(survey)) {
    const { badge, badges } = properties
    if (site.type === 'gym' && given.has(`${badge}`))
      report.notice(place, `${subject} gives ${quoted(`${badge}`)}, as another gym does.`)
    if (site.type === 'gym') given.add(`${badge}`)
    const most = index.badges.length
    if (site.type === 'guard' && Number(badges) > most && !CALLS_GIVE_BADGE.test(code))
      report.notice(place, `${subject} asks for ${badges} badges, and the game has ${most}.`)
  }
}

function checkSight(survey: Survey): void {
  for (const { site, properties, place, subject } of objectsOf(survey)) {
    if (site.type !== 'trainer' || !(Number(properties.sight) > LONGEST_SIGHT)) continue
    const limit = `nobody sees more than ${LONGEST_SIGHT} cells`
    survey.report.notice(place, `${subject} has a sight of ${properties.sight}, but ${limit}.`)
  }
}

function checkBareCalls({ story, setup, report }: Survey): void {
  for (const [file, text] of story.sources.texts) {
    for (const [at, line] of text.split('\n').entries()) {
      if (!sceneFunctionsOf(setup).has(BARE_CALL.exec(line)?.[1] ?? '')) continue
      report.notice({ file, line: at + 1 }, 'this is shown as text. To call it, put "~" before it.')
    }
  }
}

export function checkSense(survey: Survey): void {
  for (const check of [checkStock, checkBadges, checkSight, checkBareCalls, checkSpeakers])
    check(survey)
}
