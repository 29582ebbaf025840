// Story cannot be broken. One game is played to the end, and each test branches from a save along it.
import { keepFlag } from '@tallgrass/engine'
import { boxOf, isMarked, speciesNamed, teamOf } from '@tallgrass/gameplay'
import { formOf } from '@tallgrass/gameplay/coach'
import { isNuzlocke } from '@tallgrass/gameplay/standard'
import { areaOf, createGame, positionOf, terrainKindAt } from '@tallgrass/overworld'
import { giveMoney, moneyOf, partyOf, takeMoney, trainerOf } from '@tallgrass/pokemon'
import { describe, expect, it } from 'vitest'
import { itemNamed, pokemonFindings, wildOf } from '../../../folders/src/guide/findings.ts'
import { unobtainable } from '../../../folders/src/obtaining/unobtainable.ts'
import { isPenned } from '../autoplay/trapped-trainer.ts'
import { battleChoice, enlist, wipeOut } from './fixtures/champions.ts'
import { OWN_TYPES, playThrough, typesMetIn } from './fixtures/playthrough.ts'
import { Session } from './fixtures/session.ts'
import { campaign, mainRoute, open, survey } from './fixtures/story.ts'
import { deedsIn, ownedIn, progressIn, Trial } from './fixtures/trial.ts'
import { afloatOn, strandedSpots } from './fixtures/water.ts'

const { scenes, puzzles, saves, last } = playThrough()

const WEIGHTY = /^(battle|spar|wildBattle|give.*|take.*|chooseStarter)$/
const MOST_RETURNS = 4

const countOf = (events, type) => events.filter((event) => event.type === type).length
const outcomesIn = (events) => events.flatMap(({ outcome }) => outcome ?? [])
const timesIn = (deeds, deed) => deeds.filter((one) => one === deed).length

const battles = scenes.filter(({ events }) => countOf(events, 'battleStarted') > 0)

describe('the whole game', () => {
  it('has every quest done at the end of its two routes', () => {
    const end = new Session(open(last))
    const quests = Object.keys(survey.definition.quests)
    expect(quests.filter((quest) => !end.holds(`done("${quest}")`))).toEqual([])
  })

  it('plays every knot with a battle, a gift, a cost or a choice, and every type of its own', () => {
    const knots = Object.entries(survey.story.script.ink.root.at(-1))
    const wanted = [
      ...survey.story.facts.calls.flatMap(({ name, knot }) => (WEIGHTY.test(name) ? knot : [])),
      ...knots.flatMap(([name, ink]) => (JSON.stringify(ink).includes('"*":') ? name : [])),
      ...OWN_TYPES,
    ]
    const played = scenes.flatMap((scene) => [...scene.newKnots, ...typesMetIn(scene)])
    expect(wanted).toContain(survey.definition.opening)
    expect([...new Set(wanted)].filter((name) => !played.includes(name))).toEqual([])
  })

  it.each(survey.index.starters.map((starter) => [starter.species, starter]))(
    'lets one who starts with %s obtain all 250 species',
    (_name, starter) => {
      expect(survey.definition.pokedex).toHaveLength(250)
      expect(unobtainable(survey, [starter])).toEqual([])
    },
  )

  it('hands over every species that only a scene has', () => {
    const wild = [...survey.maps.values()].flatMap(wildOf).map(({ species }) => species)
    const gifts = pokemonFindings(survey).filter(({ how }) => /gift|egg/.test(how))
    const { world } = new Session(open(last))
    const eggs = [...teamOf(world), ...partyOf(world, boxOf(world))].map(
      (one) => formOf(world, one).name,
    )
    const isHad = ({ name }) =>
      [...wild, ...eggs].includes(name) || isMarked(world, 'caught', speciesNamed(name).number)
    expect(gifts.filter((gift) => !isHad(gift)).map(({ name }) => name)).toEqual([])
  })
})

it('opens the same from a save at every prompt of the opening', () => {
  const [game, copies] = [createGame({ campaign, seed: 1 }), []]
  while (game.prompt().kind !== 'map') {
    const [copy, { id }] = [open(game.save()), game.prompt().choices.find((one) => !one.disabled)]
    expect(copy.send(id)).toEqual(game.send(id))
    copies.push(copy)
  }
  expect(copies.at(-1).view()).toEqual(game.view())
})

/** The player is free, and has every Pokémon that they had or were given. */
function expectSound(trial, fallen = 0) {
  const { game, world } = trial.session
  expect(isPenned(game.view())).toBe(false)
  expect(ownedIn(world)).toBeGreaterThanOrEqual(
    trial.owned + countOf(trial.events, 'joined') - fallen,
  )
}

/** Coming back brings all that the scene does when nothing goes wrong, and none of it twice. */
function expectToFinish(trial, usual) {
  const [progress, deeds] = [progressIn(usual), deedsIn(usual)]
  // A spar that is lost pays nothing, and is not fought again.
  const owed = deeds.filter((deed) => deed !== '+money' || countOf(usual, 'battleEnded') === 0)
  const isFinished = () =>
    JSON.stringify(trial.flagsLike(progress)) === JSON.stringify(progress) &&
    owed.every((deed) => deedsIn(trial.events).includes(deed)) &&
    countOf(trial.events, 'sceneEnded') >= countOf(usual, 'sceneEnded')
  for (let returns = 0; returns < MOST_RETURNS && !isFinished(); returns++) {
    if (returns > 0) trial.sleep()
    expect(trial.comeBack(), 'there is a way back to the scene').toBe(true)
  }
  expect(trial.flagsLike(progress)).toEqual(progress)
  expect(isFinished()).toBe(true)
  const done = deedsIn(trial.events)
  for (const deed of done.filter((one) => deeds.includes(one) || one.startsWith('-')))
    expect([deed, timesIn(done, deed)]).toEqual([deed, timesIn(deeds, deed)])
}

function expectNothingTwice(trial) {
  const gifts = deedsIn(trial.events).filter((deed) => /^\+(?!money)/.test(deed))
  const before = trial.events.length
  if (gifts.length > 0) trial.comeBack(true)
  expect(deedsIn(trial.events.slice(before)).filter((deed) => gifts.includes(deed))).toEqual([])
}

describe.each(scenes.map((scene) => [scene.name, scene]))('the scene %s', (_name, scene) => {
  const hasBattle = battles.includes(scene)
  let plain: Pick<Trial, 'start' | 'commands' | 'events' | 'mayFlee'> | undefined

  /** How it goes when nothing goes wrong. */
  function usual() {
    if (plain) return plain
    const trial = new Trial(scene).play()
    const { start, commands, events, mayFlee } = trial
    plain = { start, commands: [...commands], events: [...events], mayFlee }
    expect(outcomesIn(events)).not.toContain('lost')
    expectSound(trial)
    expectNothingTwice(trial)
    return plain
  }

  it('is finished with a full party and no money', () => {
    let money = 0
    const trial = new Trial(scene, (world) => {
      enlist(world, 3, 6)
      money = moneyOf(world, trainerOf(world))
      takeMoney(world, trainerOf(world), money)
    }).play()
    expectSound(trial)
    trial.session.arrange((world) => giveMoney(world, trainerOf(world), money))
    expectToFinish(trial, hasBattle || scene.answers.length > 0 ? usual().events : scene.events)
    expectNothingTwice(trial)
  })

  if (!hasBattle && scene.answers.length === 0) return

  it('goes on the same from a save at every prompt', () => {
    let save = usual().start
    const events = usual().commands.flatMap((command) => {
      const game = open(save)
      const { events } = game.send(command)
      save = game.save()
      return events
    })
    expect(events).toEqual(usual().events)
  })

  if (scene.answers.length > 0)
    it('is finished by one who first gives the other answers', () => {
      const trial = new Trial(scene).play({ isContrary: true })
      expectSound(trial)
      // An answer may be for good, and then the scene has gone another way.
      const isSettled = Object.keys(progressIn(trial.events)).length > 0
      const progress = Object.entries(progressIn(usual().events))
      const stages = Object.fromEntries(progress.filter(([name]) => name.startsWith('quest:')))
      // Or it may put off only the scene's last part, such as a battle.
      const isPutOff = JSON.stringify(trial.flagsLike(stages)) !== JSON.stringify(stages)
      if (isPutOff || (!isSettled && progress.length > 0)) expectToFinish(trial, usual().events)
      expect(trial.flagsLike(stages)).toEqual(stages)
      expectNothingTwice(trial)
    })

  if (!hasBattle) return

  it('is finished after losing each of its battles', () => {
    for (const lost of outcomesIn(usual().events).keys()) {
      const trial = new Trial(scene, (world) => enlist(world, 2, 2))
      trial.play({ ending: (battle) => (battle === lost ? 'lose' : 'catch') })
      expect(outcomesIn(trial.events)[lost]).toBe('lost')
      expectSound(trial)
      expectToFinish(trial, usual().events)
      expectNothingTwice(trial)
    }
  })

  // The Nuzlocke's rules are the same in all of them, so the first battle at each type of site will do.
  const isFirst = scene === battles.find(({ site }) => site?.type === scene.site?.type)

  if (isFirst)
    it('is finished after a wipe-out in a Nuzlocke', () => {
      const trial = new Trial(scene, (world) => {
        enlist(world, 2, 2)
        keepFlag(world, 'game:nuzlocke', true)
      }).play({ ending: () => 'lose' })
      const isSpar = survey.story.facts.calls.some(
        ({ name, knot }) => name === 'spar' && scene.name.includes(knot),
      )
      expect(teamOf(trial.session.world)).toHaveLength(isSpar ? 2 : 1)
      expect(isNuzlocke(trial.session.world)).toBe(true)
      expectSound(trial, 1)
      expectToFinish(trial, usual().events)
    })

  it('has no way to flee a trainer, and is finished after fleeing or beating a wild Pokémon', () => {
    expect(usual().mayFlee).toBe(outcomesIn(usual().events).includes('caught'))
    const endings = usual().mayFlee ? { flee: 'fled', win: 'won' } : {}
    for (const [ending, outcome] of Object.entries(endings)) {
      const trial = new Trial(scene).play({ ending: () => ending })
      expect(outcomesIn(trial.events)).toContain(outcome)
      expectSound(trial)
      expectToFinish(trial, usual().events)
    }
  })
})

/** The game at a save, with a party that makes short work of battles. */
function resume(save) {
  const session = new Session(open(save))
  session.arrange((world) => enlist(world, 1, 5))
  return session
}

describe('a puzzle left half done', () => {
  it('is tried in every gym', () => {
    const gyms = campaign.areas.filter(({ objects }) => objects.some(({ type }) => type === 'gym'))
    expect(puzzles.map(({ map }) => map)).toEqual(expect.arrayContaining(gyms.map(({ id }) => id)))
  })

  describe.each(puzzles.map((puzzle) => [puzzle.name, puzzle]))('in %s', (_name, puzzle) => {
    const { map, save, route, goal } = puzzle

    it.each(['walks out', 'is wiped out'])('is solved by one who %s and comes back', (way) => {
      const session = resume(save)
      const hasLeft = () => areaOf(session.world).id !== map
      const isGoal = ({ to }) => !!to && to.chart.area.id !== map
      // Where the puzzle stands in the way out, the route's bot works its switches until it does not.
      if (way === 'walks out') session.goTo({ isGoal, isReached: hasLeft })
      else session.game.act(wipeOut)
      expect(session.holds(goal)).toBe(false)
      session.followUntil(route, goal)
      expect(session.holds(goal)).toBe(true)
    })
  })
})

describe('the free stretch', () => {
  const goals = mainRoute.legs.map(({ goal }) => goal)
  const [FORK, RIME, CLAPPER] = [
    'done("archive")',
    'hasBadge("Rime Badge")',
    'hasBadge("Clapper Badge")',
  ]
  const legsFrom = (after, to) =>
    mainRoute.legs.slice(goals.indexOf(after) + 1, goals.indexOf(to) + 1)
  const [north, east] = [legsFrom(FORK, RIME), legsFrom(RIME, CLAPPER)]
  const next = mainRoute.legs.slice(goals.indexOf(CLAPPER) + 1).slice(0, 1)

  function expectOrder(session, legs, leaders) {
    const events = []
    session.onMeeting = (meeting) => events.push(meeting)
    session.follow({ ...mainRoute, legs: [...legs, ...next] })
    const won = events.filter((meeting) => countOf(meeting.events, 'badgeEarned') > 0)
    const topOf = (meeting) =>
      Math.max(
        ...meeting.events.flatMap((one) =>
          one.type === 'sentOut' && one.side === 1 ? one.pokemon.level : [],
        ),
      )
    expect(won.map((meeting) => [meeting.map, topOf(meeting)])).toEqual(
      leaders.map((map, index) => [map, survey.definition.difficulty.levelCaps[4 + index]]),
    )
    expect(timesIn(deedsIn(events.flatMap((meeting) => meeting.events)), '+surfboard')).toBe(1)
    expect(deedsIn(won[1].events)).toContain('+surfboard')
    expect(session.holds('done("register") and done("bell")')).toBe(true)
  }

  it('is played east first', () => {
    const gyms = ['cinderford-gym', 'winterbourne-gym']
    expectOrder(new Session(open(saves[FORK])), [...east, ...north], gyms)
  })

  it('is played north first, with both stories heard before either gym', () => {
    const stories = [...east.slice(0, -1), ...north.slice(0, -1)]
    const gyms = ['winterbourne-gym', 'cinderford-gym']
    expectOrder(resume(saves[FORK]), [...stories, north.at(-1), east.at(-1)], gyms)
  })
})

describe('on water', () => {
  const isAfloat = ({ world }) =>
    terrainKindAt(world, positionOf(world, trainerOf(world))).needs === 'surf'
  const toHospital = { isGoal: ({ thing }) => thing?.type === 'hospital' }

  it('there is a way to a hospital from every cell of every map with any', () => {
    const { stranded, waters } = strandedSpots(resume(last).world)
    expect(waters).toBeGreaterThan(1000)
    expect(stranded).toEqual([])
  })

  it('a save opens afloat, and the player gets ashore', () => {
    const session = new Session(open(afloatOn(resume(last)).game.save()))
    expect(isAfloat(session)).toBe(true)
    expect(session.goTo(toHospital)).toBe(true)
  })

  it.each([false, true])('a wipe-out ends on land, with the board (Nuzlocke: %s)', (nuzlocke) => {
    const session = afloatOn(resume(last))
    session.arrange((world) => {
      enlist(world, 2, 2)
      keepFlag(world, 'game:nuzlocke', nuzlocke)
    })
    const isSwimmer = ({ thing, from }) =>
      thing?.type === 'wild-pokemon' && from.chart.terrainAt(thing)?.needs === 'surf'
    session.goTo({ isGoal: isSwimmer }, () => !!session.game.view().battle)
    expect(isAfloat(session)).toBe(true)
    while (!session.isFree) {
      const prompt = session.game.prompt()
      session.send(
        (
          battleChoice(session.world, prompt, 'lose') ??
          prompt.choices.findLast((one) => !one.disabled)
        ).id,
      )
    }
    expect(outcomesIn(session.meeting.events)).toEqual(['lost'])
    expect([isAfloat(session), session.holds('has("Surfboard")')]).toEqual([false, true])
    // The last answer after a wipe-out ends the Nuzlocke, and all stay.
    expect([isNuzlocke(session.world), teamOf(session.world).length]).toEqual([false, 2])
    expect(session.goTo(toHospital)).toBe(true)
  })

  it('nothing can take the board away', () => {
    const taken = survey.story.facts.calls.flatMap(({ name, values }) =>
      name === 'take' ? values[0] : [],
    )
    expect(taken.map((name) => itemNamed(survey, name)?.id)).not.toContain('surfboard')
    expect(itemNamed(survey, 'surfboard').key).toBe(true)
  })
})
