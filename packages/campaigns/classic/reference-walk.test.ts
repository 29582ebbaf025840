import { answer, linesOf } from '@tallgrass/engine/testing'
import { expect, test } from 'vitest'
import { createGame } from '../src/games.ts'

function mapOf(game) {
  const { area, trainer } = game.view()
  return area.terrain.map((row, y) =>
    [...row]
      .map((symbol, x) => {
        if (x === trainer.x && y === trainer.y) return '*'
        if (symbol === '?') return 'x'
        if (x === area.start.x && y === area.start.y) return 's'
        return area.things.find((thing) => thing.x === x && thing.y === y)?.letter ?? 'n'
      })
      .join(' '),
  )
}

function pockets(game) {
  const { hp, money, items } = game.view().trainer
  return { hp, money, potions: items[0].count, balls: items[1].count }
}

const partyHp = (game) =>
  game.view().trainer.party.map(({ name, hp, max }) => `${name} ${hp}/${max}`)

test('the reference walk', () => {
  const game = createGame()
  // Every command is scripted, so a roll that the rules do not call for fails the walk.
  const play = (command, ...rolls) => answer(game, command, rolls)
  const nothing = (direction) => {
    expect(
      play(direction)
        .map(({ type }) => type)
        .filter((type) => type !== 'revealed'),
    ).toEqual(['moved'])
  }
  const round = (move, rolled, foeMove, foeRolled) => {
    for (const choice of ['fight', 'send-0', 'special']) play(choice)
    const { id } = game.prompt().choices.find(({ label }) => label === move)
    const events = play(id, foeMove, rolled, foeRolled)
    const moves = events.filter(({ type }) => type === 'attacked').map((event) => event.move)
    const damage = events.filter(({ type }) => type === 'damaged').map((event) => event.amount)
    return [damage[0], moves[1], damage[1]]
  }

  play({ text: 'Ash' })
  play('charmander', 24)
  expect(game.view().trainer).toMatchObject({ name: 'Ash', x: 0, y: 2 })

  const before = game.save()
  expect(game.send('west')).toMatchObject({ ok: false, reason: 'That is the edge of the map.' })
  expect(game.save()).toBe(before)

  nothing('east')
  for (const choice of ['south', 'store', 'potion', 'exit']) play(choice)
  nothing('east')
  play('north', 1)
  expect(pockets(game)).toEqual({ hp: 25, money: 20, potions: 2, balls: 6 })
  expect(partyHp(game)).toEqual(['Charmander 24/24'])
  expect(mapOf(game)).toEqual(['x x x x x', 'x x x x x', 's n * x x', 'x c n x x', 'x x x x x'])

  nothing('south')
  play('east', 1, 20)
  expect(game.view().battle.sides[1].active).toMatchObject({ name: 'Bulbasaur', hp: 20, max: 20 })
  expect(round('Fire Blast', 3, 0, 4)).toEqual([6, 'Slam', 4])
  expect(round('Fire Punch', 1, 4, 3)).toEqual([2, 'Razor Leaf', 1])
  expect(round('Ember', 0, 2, 1)).toEqual([0, 'Punch', 1])
  expect(round('Fire Punch', 3, 5, 2)).toEqual([6, 'Solar Beam', 1])
  play('ball', 14)
  expect(partyHp(game)).toEqual(['Charmander 17/24', 'Bulbasaur 6/20'])

  nothing('west')
  play('west')
  play('hospital')
  expect(partyHp(game)).toEqual(['Charmander 24/24', 'Bulbasaur 20/20'])
  nothing('east')
  nothing('east')

  const misty = play('south', 0, 3)
  expect(misty).toContainEqual(expect.objectContaining({ speaker: 'Misty' }))
  expect(linesOf(misty).at(-1)).toContain('You lose 3 HP')
  play('east')
  expect(mapOf(game)).toEqual(['x x x x x', 'x x x x x', 'x x x x x', 'x x x x x', 'x x x x *'])
  nothing('north')
  expect(mapOf(game)[4]).toBe('x x x x s')
  for (const choice of ['north', 'store', 'poke-ball', 'exit']) play(choice)
  nothing('north')
  play('north', 5, 22)
  play('run', 1)
  expect(mapOf(game)).toEqual(['x x x * w', 'x x x x n', 'x x x x c', 'x x x x n', 'x x x x s'])
  expect(game.prompt().kind).toBe('map')
  expect(pockets(game)).toEqual({ hp: 22, money: 17, potions: 2, balls: 6 })
})
