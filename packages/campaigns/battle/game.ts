import {
  battleHooksOf,
  battlePlugin,
  checkStrategy,
  DEX_RULES,
  findRules,
  findStrategy,
  HUMAN,
  type MatchSide,
  matchOptionsOf,
  type PokemonSet,
  STRATEGIES,
  spawnPokemon,
  spawnStandardPokemon,
  standard,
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
import { standardMenu } from './standard-menu.ts'

function isStandard(world: World): boolean {
  return String(matchOptionsOf(world).rules).trim().toLowerCase() === standard.id
}

function spawnMember(world: World, set: PokemonSet): Entity {
  if (isStandard(world)) return spawnStandardPokemon(world, set)
  return spawnPokemon(world, findRules(matchOptionsOf(world).rules), set)
}

/** Builds a side's Pokémon afresh from its sets, so a rematch has the very same ones. */
function field(world: World, owner: Entity, { name, team }: MatchSide): void {
  for (const old of partyOf(world, owner)) despawn(world, old)
  add(world, owner, Name.with({ text: name }))
  for (const set of team) joinParty(world, owner, spawnMember(world, set))
}

/** The scene's own entity is the far trainer. */
const match = defineEncounter({
  id: 'match',
  scene: true,
  uses: [battlePlugin, matchMenu, standardMenu, DEX_RULES, standard, STRATEGIES],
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
      ...(isStandard(world)
        ? { rules: standard, menu: standardMenu, hooks: battleHooksOf(world) }
        : { rules: findRules(rules), menu: matchMenu }),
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
      if (strategy !== HUMAN && !isStandard(world)) checkStrategy(findStrategy(strategy), team)
    }
    startScene(world, match)
  },
}
