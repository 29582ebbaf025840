import type { Game } from '@tallgrass/engine'
import type { SlotSummary } from './database.ts'

const PARTY_SHOWN = 6

export function summaryOf(game: Pick<Game, 'view'>): SlotSummary {
  const { campaign, trainer, area, over } = game.view({ x: 0, y: 0, width: 0, height: 0 })
  const party = trainer.party
    .filter(({ egg }) => !egg)
    .slice(0, PARTY_SHOWN)
    .map(({ species }) => species)
  return { campaign, trainer: trainer.name, place: area?.name ?? '', party, over }
}
