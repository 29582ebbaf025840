import { expect, it } from 'vitest'
import { encounterSource, Sandbox } from './testing/sandbox.ts'

const DOOR = JSON.stringify({
  orientation: 'orthogonal',
  width: 2,
  height: 1,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [],
  layers: [
    {
      type: 'objectgroup',
      objects: ['start', 'exit'].map((type, x) => ({ type, x: x * 16 + 8, y: 8, point: true })),
    },
  ],
})
const TOURNAMENT = 'tournament --strategies normal,normal --rules arena --battles 2 --workers 1'
const FILES = {
  'quirk.ts': encounterSource('finish()'),
  'team.txt': 'Mew\nLevel: 9\n- Pound',
  'names.txt': 'Alice\nBob\nCarol',
  'link.txt': 'https://pokepast.es/0123456789abcdef\n',
  'empty.txt': '',
  'door.tmj': DOOR,
}

it.each([
  [`${TOURNAMENT} --level 30`, '--level has no effect'],
  ['battle team.txt Mew --rules arena', 'those that it states have no effect'],
  ['damage Mew:30 Mew Pound --rules arena', '":30" has no effect'],
  ['dex Mew --level 5 --level 6', '"6" replaces "5"'],
  ['check team.txt --plugin quirk.ts', '--plugin has no effect on a team'],
  ['autoplay --plugin quirk.ts --games 1 --steps 20', 'The bot never met quirk'],
  ['play --campaign adventure --plugin quirk.ts', "Adventure's own areas place no quirk"],
])('%s says what had no effect', async (command, notice) => {
  const run = await new Sandbox(FILES).run(command)
  expect(run).toMatchObject({ status: 0, stderr: expect.stringContaining(notice) })
})

it('says nothing of a level that was not given', async () => {
  const run = await new Sandbox().run(TOURNAMENT)
  expect(run).toMatchObject({ status: 0, stderr: '' })
})

it.each([
  ['check names.txt', 'this text is not an area, a team, a save or a replay'],
  ['battle link.txt Mew', 'this is a link, not a team'],
  ['replay empty.txt', 'it is empty'],
  ['play --area team.txt', 'this is a team, not an area'],
  ['play --save door.tmj', 'this is an area, not a save'],
  ['check door.tmj --campaign adventure', 'lacks the property "to"'],
])('%s is refused for its real cause', async (command, cause) => {
  const run = await new Sandbox(FILES).run(command)
  expect(run).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) })
})

it("says what a map checked for Classic lacks as Adventure's", async () => {
  const { notices } = await new Sandbox(FILES).json('check door.tmj')
  expect(notices.join('\n')).toMatch(/--campaign adventure[\s\S]*In Adventure: .*property "to"/)
})

it('reads more teams, and gives more notices, than a call takes arguments', async () => {
  const box = new Sandbox({ 'many.txt': '=== a ===\nMew\n\n'.repeat(70_000) })
  const { status, stdout } = await box.run('check many.txt')
  expect([status, stdout.split('\n', 1)[0]]).toEqual([0, 'many.txt: 70000 teams'])
})
