import { setupOf, type World } from '@tallgrass/engine'
import { StoryBook, stageOf } from '@tallgrass/gameplay/story'
import { findArea } from '@tallgrass/overworld'
import { itemKindsOf } from '@tallgrass/pokemon'
import type { JSX } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { AwaitedGame } from '../play/awaited-game.ts'
import { ActionForm } from './action-form.tsx'
import { addItem, addMoney, addPokemon, moveQuest, startKnot, teleport } from './changes.ts'
import type { TabProps } from './inspector-panel.tsx'
import { useWorld } from './use-world.ts'

interface Names {
  readonly places?: readonly string[]
  readonly items?: readonly string[]
  readonly knots?: readonly string[]
}

function mapsOf(world: World): string[] {
  const { areas, areaNames = {} } = setupOf(world).campaign
  return [...new Set([...areas.map(({ id }) => id), ...Object.keys(areaNames)])].sort()
}

function placesIn(world: World, map: string): string[] {
  const anchors = Object.keys(findArea(world, map).anchors ?? {})
  return [
    map,
    ...anchors.filter((name) => !/^start$|^#|:\d+$/.test(name)).map((name) => `${map}#${name}`),
  ]
}

/** It downloads every map, since only a map knows its anchors. */
async function namesIn(game: AwaitedGame): Promise<Names> {
  const { downloads } = game.read(setupOf).campaign
  await downloads?.fetchEverything()
  return game.read((world) => {
    const book = StoryBook.of(world)
    return {
      places: mapsOf(world).flatMap((map) => placesIn(world, map)),
      items: [...itemKindsOf(setupOf(world)).values()].map(({ label }) => label).sort(),
      knots: book.hasScript ? Object.keys(book.script().knots).sort() : [],
    }
  })
}

function Quests({ session, change }: TabProps): JSX.Element {
  const quests = useWorld(session, (world) =>
    Object.entries(StoryBook.of(world).quests).map(([id, { title, stages }]) => ({
      ...{ id, title, stages: Object.keys(stages) },
      stage: stageOf(world, id),
    })),
  )
  return (
    <>
      {quests.length > 0 && <h3>Quests</h3>}
      {quests.map(({ id, title, stages, stage }) => (
        <label key={id} class="flag">
          <span>{title}</span>
          <select
            value={stage}
            onChange={({ currentTarget: { value } }) =>
              change(`${title} is at "${value}".`, (world) => moveQuest(world, id, value))
            }
          >
            <option value="" disabled>
              not begun
            </option>
            {stages.map((name) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </select>
        </label>
      ))}
    </>
  )
}

export function ChangeTab({ session, change }: TabProps): JSX.Element {
  const [{ places, items, knots }, setNames] = useState<Names>({})
  // Without suggestions the boxes still work, and say what could not be downloaded.
  useEffect(() => void namesIn(session.game).then(setNames, console.warn), [session])
  return (
    <>
      <h3>Go</h3>
      <ActionForm
        verb="Teleport"
        fields={[{ label: 'Map or anchor', placeholder: 'house#back', options: places }]}
        onSubmit={(place) => change(`You are at ${place}.`, (world) => teleport(world, place))}
      />
      <ActionForm
        verb="Play"
        fields={[{ label: 'Knot', placeholder: knots?.[0], options: knots }]}
        onSubmit={(knot) => change(`Playing ${knot}.`, (world) => startKnot(world, knot))}
      />
      <h3>Give</h3>
      <ActionForm
        verb="Give"
        fields={[
          { label: 'Item', placeholder: 'Potion', options: items },
          { label: 'Count', initial: '1', isNarrow: true },
        ]}
        onSubmit={(item, count) =>
          change(`Gave ${item} x${count}.`, (world) => addItem(world, item, count))
        }
      />
      <ActionForm
        verb="Give"
        fields={[{ label: 'Pokémon', placeholder: 'Pikachu 25 @ Light Ball' }]}
        onSubmit={(text) => change(`Gave ${text}.`, (world) => addPokemon(world, text))}
      />
      <ActionForm
        verb="Give"
        fields={[{ label: 'Money', initial: '5000' }]}
        onSubmit={(amount) => change(`Gave $${amount}.`, (world) => addMoney(world, amount))}
      />
      <Quests session={session} change={change} />
    </>
  )
}
