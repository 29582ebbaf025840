// Pictures of every screen and move animation, in contact-sheet/. An argument picks some by name.
import { findBrowser } from './browser.js'
import { install } from './install.js'
import { note, run, tool } from './run.js'
import { buildCommand, buildGame } from './targets.js'

const names = process.argv.slice(2)

install()
const env = { ...process.env, CHROME_PATH: await findBrowser(), CONTACT_SHEET: '1' }
buildCommand()
buildGame()
const picked = names.length > 0 ? [`--grep=${names.join('|')}`] : []
run('Playwright', tool('@playwright/test', 'test', ...picked), { stdio: 'inherit', env })
note('Open contact-sheet/index.html.')
