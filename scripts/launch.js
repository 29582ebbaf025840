// Runs a script if this Node is supported. An old one could not even parse the script.
import { readFileSync } from 'node:fs'
import { requireNode } from './node-version.js'

const root = new URL('..', import.meta.url)

requireNode(JSON.parse(readFileSync(new URL('package.json', root), 'utf8')).engines.node)

const [script] = process.argv.splice(2, 1)
import(new URL(script, root).href)
