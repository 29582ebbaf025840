import type { Cell } from '@tallgrass/areas'
import type { TrainerView } from '@tallgrass/overworld'
import { audio } from '../media.ts'
import { GILDED, letter } from '../stage/lettering.ts'
import { type Act, arriving, between, type Frame } from './act.ts'
import { Caption, Creature, Name, Person, Types } from './cast.tsx'
import { paintConfetti, paintHall, paintSpotlight } from './hall.ts'
import { oval } from './light.ts'

const EACH_MS = 1900
const TEAM_MS = 4600
const TEAM_SIZE = 6
/** Each pair's distance to the side of the trainer, and behind. */
const RANKS = {
  wide: [
    [46, 3],
    [86, 12],
    [122, 0],
  ],
  tall: [
    [50, -22],
    [54, 26],
    [26, 66],
  ],
}

function ranksOf({ width, height }: Frame): number[][] {
  return height > width ? RANKS.tall : RANKS.wide
}

function placeOf(frame: Frame, index: number): Cell {
  const [out, behind] = ranksOf(frame)[index >> 1]
  return { x: frame.x + (index % 2 ? out : -out), y: frame.y + 6 - behind }
}

export function hallOfFame(trainer: TrainerView): Act {
  const team = trainer.party.filter(({ egg }) => !egg).slice(0, TEAM_SIZE)
  const together = team.length * EACH_MS
  const heading = letter('Hall of Fame', GILDED, { width: 176, height: 34 })

  /** Each crosses the spotlight in turn, and then all come in from the wings. */
  function whereIs(frame: Frame, index: number): Cell {
    const { t, x, y } = frame
    const wings = x + 70
    if (t >= together) {
      const place = placeOf(frame, index)
      const away = 1 - arriving(t, together + index * 90, together + 600 + index * 90)
      return { ...place, x: place.x + Math.sign(place.x - x) * away * wings }
    }
    const own = t - index * EACH_MS
    const offset = 1 - arriving(own, 0, 450) - between(own, EACH_MS - 250, EACH_MS) ** 2
    return { x: x + offset * wings, y }
  }

  return {
    id: 'hall-of-fame',
    label: 'Hall of Fame',
    ms: together + TEAM_MS,
    stills: [...team.map((_, index) => index * EACH_MS + 500), together + 1300],
    cues: [
      [0, () => audio.music('credits')],
      ...team.map(({ species }, at) => [at * EACH_MS + 450, () => audio.cry(species)] as const),
      [together, () => audio.jingle('hall-of-fame')],
    ],
    paintBehind(surface, frame) {
      const { t, x, y } = frame
      paintHall(surface, frame, y - 12 - Math.max(...ranksOf(frame).map(([, behind]) => behind)))
      paintSpotlight(surface, { x, y: t < together ? y : y + 8 })
      for (const index of team.keys()) {
        const feet = whereIs(frame, index)
        oval(surface, '#1c284868', { ...feet, y: feet.y - 2 }, 20, 4)
      }
      surface.drawImage(heading, x - (heading.width >> 1), 3)
    },
    paintInFront: (surface, frame) => paintConfetti(surface, frame, together - 1200),
    cast(frame) {
      const { t, x, y } = frame
      const shown = team[Math.floor(t / EACH_MS)]
      return (
        <>
          {team.map((pokemon, index) => (
            <Creature key={pokemon.key} pokemon={pokemon} {...whereIs(frame, index)} />
          ))}
          <Person sprite={trainer.sprite} x={x} y={y + 11} look={shown ? 'unseen' : 'plain'} />
          {shown ? (
            <Caption>
              <small>No. {shown.species}</small> <Name>{shown.name}</Name>{' '}
              {shown.level && <small>Lv {shown.level}</small>} <Types pokemon={shown} />
            </Caption>
          ) : (
            <Caption>
              <Name>{trainer.name}</Name> and team
            </Caption>
          )}
        </>
      )
    },
  }
}
