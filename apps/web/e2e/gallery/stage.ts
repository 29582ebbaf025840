import { createGame, skipOpening } from 'tallgrass'
import { classicAfter } from '../support/games.ts'
import { type Exhibit, openGame } from './exhibit.ts'

export const exhibits: readonly Exhibit[] = [
  { name: 'classic', open: (page) => openGame(page, classicAfter(['east'])) },
  {
    name: 'town',
    open: (page) => openGame(page, skipOpening(createGame({ campaign: 'adventure', seed: 1 }))),
  },
]
