import { currentFight, sideAsked } from '@tallgrass/battle'
import { winChances } from '@tallgrass/battle-ai'
import { CAMPAIGNS, createGame, loadGame } from '@tallgrass/campaigns'
import { Dice, replayOf } from '@tallgrass/engine'
import { Playback } from '@tallgrass/overworld'
import { defineAbility, defineBattleHooks, defineHeldItem, defineMove } from '@tallgrass/standard'
import { randomStandardTeam } from '@tallgrass/standard/random-teams'
import { matchOptions } from 'tallgrass/battle'
import { describe, expect, test } from 'vitest'

const set = (species, moves, more = {}) => ({ species, moves: moves.split(', '), ...more })
const idler = set('Blissey', 'Splash')

function match(near, far, { strategy = 'normal', seed = 1, plugins = [] } = {}) {
  const sides = [
    { name: 'Red', strategy: 'human', team: near },
    { name: 'Blue', strategy, team: far },
  ]
  const options = matchOptions({ rules: 'standard', sides })
  return createGame({ campaign: 'duel', seed, options, plugins })
}

const choice = (game, label) => game.prompt().choices.find((one) => one.label.startsWith(label))
const active = (game, side) => game.view().battle.sides[side].active
const said = (events) => events.flatMap((event) => (event.type === 'said' ? event.text : []))

function pick(game, ...labels) {
  return labels.flatMap((label) => {
    const result = game.send(choice(game, label)?.id ?? label)
    expect(result.reason).toBeUndefined()
    return result.events
  })
}

test('a shiny set is seen to be shiny', () => {
  const game = match([set('Pikachu', 'Splash', { shiny: true })], [idler])
  expect([0, 1].map((side) => active(game, side).shiny)).toEqual([true, undefined])
})

describe('choices', () => {
  test.each(['normal', 'expert', 'human'])('Hint rates them against %s', (strategy) => {
    const near = [set('Shedinja', 'Shadow Sneak, Splash')]
    const game = match(near, [set('Shedinja', 'Aerial Ace', { ability: 'Run Away' })], { strategy })
    if (game.prompt().handOver) game.send('ready')
    const before = game.save()
    const fight = game.edit(currentFight)
    const chances = winChances(fight, sideAsked(fight))
    const chanceOf = (label) =>
      chances.find(({ action }) => action === choice(game, label).means.action).chance
    expect([chanceOf('Shadow Sneak'), chanceOf('Splash'), game.save()]).toEqual([1, 0, before])
  })

  test('Terastallize is a toggle that costs nothing until a move is picked', () => {
    const game = match([set('Pikachu', 'Tera Blast', { teraType: 'Fighting' })], [idler])
    expect(choice(game, 'Tera Blast')).toMatchObject({ element: 'Normal', effectiveness: 1 })
    expect(pick(game, 'Terastallize')).toEqual([])
    expect(choice(game, 'Terastallize').isOn).toBe(true)
    expect(choice(game, 'Tera Blast')).toMatchObject({
      element: 'Fighting',
      effectiveness: 2,
      means: { type: 'move', terastallize: true },
    })
    pick(game, 'Terastallize', 'Tera Blast')
    expect(active(game, 0).terastallized).toBeUndefined()
    pick(game, 'Terastallize', 'Tera Blast')
    expect(active(game, 0)).toMatchObject({ terastallized: 'Fighting', elements: ['Fighting'] })
    expect(choice(game, 'Terastallize')).toBeUndefined()
  })

  test('U-turn asks for a replacement, who takes the rest of the turn', () => {
    const game = match([set('Ninjask', 'U-turn'), idler], [set('Snorlax', 'Seismic Toss')])
    pick(game, 'U-turn')
    expect(game.prompt().text).toBe('Who will Red send out?')
    expect(choice(game, 'Ninjask').disabled).toBe('Ninjask is out already.')
    pick(game, 'Blissey')
    expect(active(game, 0).max - active(game, 0).hp).toBe(100)
  })

  test('Revival Blessing offers only those who have fainted', () => {
    const team = [set('Golem', 'Memento'), set('Pawmot', 'Revival Blessing'), idler]
    const game = match(team, [idler])
    pick(game, 'Memento', 'Pawmot', 'Revival Blessing')
    const open = game.prompt().choices.filter(({ disabled }) => !disabled)
    expect(open).toMatchObject([{ id: 'switch-0', means: { type: 'switch', revives: true } }])
    expect(pick(game, 'Golem')).toContainEqual({ type: 'revived', side: 0 })
    expect(game.view().battle.sides[0]).toMatchObject({ able: 3, active: { name: 'Pawmot' } })
  })

  test('a Pokémon that is bound to a move has that one, and cannot leave', () => {
    const game = match([set('Bagon', 'Outrage, Ember'), idler], [idler])
    pick(game, 'Outrage')
    expect(game.prompt().choices).toMatchObject([
      { label: 'Outrage', means: { type: 'move', forced: true } },
      { id: 'switch', disabled: 'Bagon cannot leave.' },
      { id: 'forfeit' },
    ])
  })

  test('a move that cannot be picked says why', () => {
    const game = match([set('Mew', 'Pound, Growl', { item: 'Assault Vest' })], [idler])
    expect(choice(game, 'Growl').disabled).toBe('Assault Vest prevents it.')
  })
})

describe('what is shown', () => {
  test('the field, both sides, stages and a substitute', () => {
    const mew = set('Mew', 'Spikes, Reflect, Belly Drum, Substitute', { ability: 'Drizzle' })
    const game = match([mew], [idler])
    pick(game, 'Spikes', 'Spikes', 'Belly Drum', 'Reflect')
    expect(game.view().battle).toMatchObject({
      effects: [{ name: 'Rain', kind: 'weather', turns: 1 }],
      sides: [
        { effects: [{ name: 'Reflect', turns: 4 }], active: { stages: { Atk: 6 } } },
        { effects: [{ name: 'Spikes', layers: 2 }] },
      ],
    })
    const reshaped = pick(game, 'Substitute').find(({ type }) => type === 'reshaped')
    expect(reshaped.pokemon.substitute).toBe(true)
  })

  test("a foe's ability and item only once they have acted", () => {
    const foe = set('Bronzong', 'Splash', { ability: 'Levitate', item: 'Leftovers' })
    const game = match([set('Mew', 'Earthquake, Pound')], [foe])
    expect(JSON.stringify([game.opening, game.view(), game.prompt()])).not.toMatch(/Levi|Left/)
    expect(choice(game, 'Earthquake').effectiveness).toBe(2)
    pick(game, 'Earthquake', 'Pound')
    expect(active(game, 1)).toMatchObject({ ability: 'Levitate', item: 'Leftovers' })
    expect(choice(game, 'Earthquake').effectiveness).toBe(0)
  })

  test('a Pokémon under Illusion exactly as the one that it looks like, until it is hit', () => {
    const zoroark = set('Zoroark', 'Swords Dance', { ability: 'Illusion', level: 80 })
    const model = set('Machamp', 'Swords Dance')
    const own = [set('Mew', 'Growl, Psychic, Pound')]
    function watch(team) {
      const game = match(own, team, { strategy: 'random' })
      const seen = [game.opening, pick(game, 'Growl'), game.view(), game.prompt()]
      // The two teams are in different orders, so only the keys may differ.
      return { game, seen: JSON.stringify(seen).replaceAll(`"key":${active(game, 1).key},`, '') }
    }
    const { game, seen } = watch([zoroark, model])
    expect(seen).toBe(watch([model, zoroark]).seen)
    expect(active(game, 1).key).toBe(
      watch([idler, model]).game.view().battle.sides[1].active.key + 1,
    )
    pick(game, 'Pound')
    expect(active(game, 1)).toMatchObject({ name: 'Zoroark', level: 80, ability: 'Illusion' })
  })

  test('nothing to a second player that depends on what the first chose', () => {
    const team = [set('Mew', 'Pound, Growl'), idler]
    const seenAfter = (...first) => {
      const game = match(team, team, { strategy: 'human' })
      pick(game, 'Ready')
      const events = pick(game, ...first)
      const handOver = game.prompt()
      return [events, handOver, game.view(), pick(game, 'Ready'), game.prompt()]
    }
    const seen = seenAfter('Pound')
    expect(seen[1]).toMatchObject({ handOver: true, text: 'Red has chosen. Over to Blue.' })
    expect(seen[1].team).toBeUndefined()
    expect(seen[4].team.side).toBe(1)
    expect(seenAfter('Terastallize', 'Growl')).toEqual(seen)
    expect(seenAfter('Switch', 'Blissey')).toEqual(seen)
  })
})

describe("an author's definitions", () => {
  const moonKick = defineMove({
    name: 'Moon Kick',
    type: 'Fairy',
    category: 'physical',
    pp: 5,
    fixedDamage: () => 77,
  })
  const eager = defineAbility({ name: 'Eager', start: (self) => self.changeStages({ spe: 2 }) })
  const charm = defineHeldItem({
    name: 'Charm Bead',
    start: (self) => self.changeStages({ def: 1 }),
  })
  const storm = defineBattleHooks({
    name: 'Storm',
    enter: (self) => self.battle.field.add('rain', self),
  })
  const plugins = [moonKick, eager, charm, storm]
  const team = [set('Mew', 'Moon Kick', { ability: 'Eager', item: 'Charm Bead' })]

  test('act in a match, and its save needs them', () => {
    const game = match(team, [idler], { plugins })
    expect(active(game, 0).stages).toEqual({ Def: 1, Spe: 2 })
    expect(game.view().battle.effects).toMatchObject([{ name: 'Rain' }])
    const loaded = loadGame(game.save(), { plugins })
    expect(pick(loaded, 'Moon Kick')).toContainEqual(expect.objectContaining({ amount: 77 }))
    expect(() => loadGame(game.save())).toThrow('"move-moonkick"')
  })

  test('are refused by a game that could not use them', () => {
    expect(() => createGame({ plugins: [moonKick] })).toThrow(
      'The move "Moon Kick" needs the Standard rules',
    )
  })

  test.each(['normal', 'expert'])('are blamed by name, and the turn is undone: %s', (strategy) => {
    const brittle = defineAbility({
      name: 'Brittle',
      damaged() {
        throw new Error('It cracked.')
      },
    })
    const foe = set('Snorlax', 'Splash, Growl', { ability: 'Brittle' })
    const game = match([set('Mew', 'Pound, Growl')], [foe], { plugins: [brittle], strategy })
    const before = game.save()
    expect(game.send('move-0')).toMatchObject({
      ok: false,
      reason: 'Plug-in "ability-brittle": The ability "Brittle" failed. It cracked.',
    })
    expect(game.save()).toBe(before)
    expect(said(pick(game, 'Growl'))).toContain('Mew uses Growl.')
  })
})

describe('saves and replays', () => {
  const INTERRUPTING = [
    'U-turn',
    'Baton Pass',
    'Revival Blessing',
    'Shed Tail',
    'Outrage',
    'Transform',
  ]
  const CARRIED = [{ item: 'Eject Button' }, { ability: 'Illusion' }, { ability: 'Emergency Exit' }]

  function teamOf(dice) {
    return randomStandardTeam(dice, 3).map((one) => ({
      ...one,
      ...dice.pick(CARRIED),
      moves: [...one.moves.slice(0, 3), dice.pick(INTERRUPTING)],
    }))
  }

  test('a game that is saved and loaded at every request goes as one that is not', () => {
    let midTurn = 0
    for (let seed = 1; seed <= 8; seed++) {
      const dice = new Dice(Dice.stateFor(seed, 'test'))
      const strategy = seed % 2 === 0 ? 'human' : 'random'
      const steady = match(teamOf(dice), teamOf(dice), { seed, strategy })
      let save = steady.save()
      while (steady.view().battle) {
        const loaded = loadGame(save)
        const { choices, text } = steady.prompt()
        expect([loaded.prompt(), loaded.view()]).toEqual([steady.prompt(), steady.view()])
        if (/^Who will \w+ (send|revive)/.test(text) && active(steady, 0) && active(steady, 1))
          midTurn++
        const { id } = dice.pick(choices.filter((one) => !one.disabled && one.id !== 'forfeit'))
        const result = steady.send(id)
        expect(result.reason).toBeUndefined()
        expect(loaded.send(id)).toEqual(result)
        save = loaded.save()
      }
      expect(save).toBe(steady.save())
      const playback = new Playback(replayOf(steady.saveData()), { campaigns: CAMPAIGNS })
      while (playback.step());
      expect([playback.mismatch, playback.game.prompt()]).toEqual([undefined, steady.prompt()])
      pick(steady, 'Rematch')
      expect(steady.view().battle.sides).toMatchObject([{ able: 3 }, { able: 3 }])
    }
    expect(midTurn).toBeGreaterThan(20)
  })
})
