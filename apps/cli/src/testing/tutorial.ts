import { existsSync } from 'node:fs'
import type { Sandbox } from './sandbox.ts'

const GAME = 'saltwick'
const QUESTS = 'quests: {\n'

function save(box: Sandbox, path: string, text: string): void {
  const before = existsSync(box.path(path)) ? box.read(path) : ''
  const isQuest = path.endsWith('game.ts')
  box.write(path, isQuest ? before.replace(QUESTS, QUESTS + text) : `${before}\n${text}`)
}

/** Does what the installed tutorial says, and returns what each of its commands printed. */
export async function followTutorial(
  box: Sandbox,
  run: (command: string) => Promise<string>,
): Promise<Record<string, string>> {
  const page = box.read('node_modules/tallgrass/docs/kit/tutorial.md')
  const printed: Record<string, string> = {}
  for (const [, language, path, text] of page.matchAll(/```(\w+)\n(?:\/\/ (\S+)\n)?(.*?)```/gs)) {
    if (language !== 'sh') save(box, `${GAME}/${path}`, text)
    else for (const command of text.trim().split('\n')) printed[command] = await run(command)
  }
  return printed
}
