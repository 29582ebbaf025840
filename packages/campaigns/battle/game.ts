import {
  battlePlugin,
  checkStrategy,
  DEX_RULES,
  findRules,
  findStrategy,
  HUMAN,
  type MatchSide,
  matchOptionsOf,
  STRATEGIES,
  spawnPokemon,
} from 'tallgrass/battle'
import {
  add,
  type Campaign,
  defineEncounter,
  despawn,
  type Entity,
  endGame,
  irreversible,
  joinParty,
  Look,
  Name,
  partyOf,
  startBattle,
  startScene,
  type World,
} from 'tallgrass/campaign'
import { matchMenu } from './menu.ts'

/** Builds a side's Pokémon afresh from its sets, so a rematch has the very same ones. */
function field(world: World, owner: Entity, { name, team }: MatchSide): void {
  const rules = findRules(matchOptionsOf(world).rules)
  for (const old of partyOf(world, owner)) despawn(world, old)
  add(world, owner, Name.with({ text: name }))
  for (const set of team) joinParty(world, owner, spawnPokemon(world, rules, set))
}

/** The scene's own entity is the far trainer. */
const match = defineEncounter({
  id: 'match',
  scene: true,
  uses: [battlePlugin, matchMenu, DEX_RULES, STRATEGIES],
  parts: [Look.with({ sprite: 'rival' })],
  system({ world, trainer, self, answer, ask }) {
    const {
      rules,
      sides: [near, far],
    } = matchOptionsOf(world)
    if (answer === 'done') return endGame(world)
    if (answer && answer !== 'rematch') {
      const result =
        answer === 'draw' ? 'A draw!' : `The match goes to ${(answer === 'won' ? near : far).name}.`
      return ask(
        `${result} Another round with the same Pokémon?`,
        irreversible({
          rematch: { label: 'Rematch', means: { type: 'battle' } },
          done: { label: 'Done', means: { type: 'quit' } },
        }),
        { kind: 'rematch' },
      )
    }
    field(world, trainer, near)
    field(world, self, far)
    startBattle(world, {
      trainer: self,
      rules: findRules(rules),
      menu: matchMenu,
      strategy: far.strategy === HUMAN ? HUMAN : findStrategy(far.strategy),
      nearStrategy: near.strategy === HUMAN ? undefined : findStrategy(near.strategy),
    })
  },
})

/** One battle between two given teams, and its rematches. It takes `MatchOptions`. */
export const duel: Campaign = {
  id: 'duel',
  name: 'Battle',
  areas: [],
  plugins: match,
  start(world) {
    for (const { strategy, team } of matchOptionsOf(world).sides) {
      if (strategy !== HUMAN) checkStrategy(findStrategy(strategy), team)
    }
    startScene(world, match)
  },
}
