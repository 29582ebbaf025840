// Has a built checkout of a release write its fixtures: node scripts/freeze.js FOLDER [PART...]
import { mkdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ROOT, run, tool } from './run.js'

const [folder, ...parts] = process.argv.slice(2)
if (!folder) throw new Error('Give the folder of a checkout of the release, after "npm pack".')

// Through these paths, the recorder and the frozen plug-ins run on the release's code.
const release = resolve(folder)
const paths = { tallgrass: [join(release, 'dist/index.js')], 'release/*': [join(release, '*')] }
const config = join(ROOT, '.cache/tsconfig.freeze.json')
mkdirSync(join(ROOT, '.cache'), { recursive: true })
writeFileSync(config, JSON.stringify({ compilerOptions: { paths }, include: [ROOT] }))

const args = ['--tsconfig', config, join(ROOT, 'scripts/freeze/main.ts'), release, ...parts]
run('Freezing', tool('tsx', ...args), { stdio: 'inherit' })
