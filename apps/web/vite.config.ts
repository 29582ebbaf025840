import { hash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { ITEM_ICONS } from '../../packages/art/src/sprite-catalog.ts'
import { spriteFiles } from '../../packages/art/src/sprite-files.ts'
import { descriptions } from '../../packages/dex/scripts/descriptions.ts'
import { ALIASES } from '../../scripts/entries.js'

const root = new URL('../../', import.meta.url)
const MANIFEST = new URL('package.json', root).href

/** The oldest browsers that the build is for. index.html names them to any that falls short. */
const BROWSERS = { Chrome: '111', Edge: '111', Firefox: '126', Safari: '16.4' }
const browsers = Object.entries(BROWSERS)

/** Serves the Pokémon images from their packages, as `tallgrass serve` does. */
function sprites(): Plugin {
  return {
    name: 'tallgrass-sprites',
    configureServer(server) {
      const files = spriteFiles(MANIFEST)
      server.middlewares.use((request, response, next) => {
        const file = files.get(request.url?.slice(1) ?? '')
        if (!file) return next()
        response.setHeader('Content-Type', `image/${extname(file).slice(1)}`)
        response.end(readFileSync(file))
      })
    },
  }
}

/** Showdown's descriptions are not ours to commit, so they go from its package into the build. */
function descriptionsFile(): Plugin {
  const source = JSON.stringify(descriptions())
  const fileName = `assets/descriptions-${hash('md5', source).slice(0, 8)}.json`
  return {
    name: 'tallgrass-descriptions',
    config: () => ({ define: { 'import.meta.env.DESCRIPTIONS': JSON.stringify(fileName) } }),
    configureServer(server) {
      server.middlewares.use(`/${fileName}`, (_request, response) => response.end(source))
    },
    generateBundle() {
      this.emitFile({ type: 'asset', fileName, source })
    },
  }
}

const ICON_SIZES = [192, 512]
const OFFLINE_PAGE = 'offline.html'

/** The icons, and a copy of the page that `tallgrass serve` writes no command line into. */
function offlineFiles(): Plugin {
  return {
    name: 'tallgrass-offline-files',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const page = bundle['index.html']
      if (page?.type !== 'asset') throw new Error('The build has no index.html.')
      this.emitFile({ type: 'asset', fileName: OFFLINE_PAGE, source: page.source })
      for (const size of ICON_SIZES) {
        const fileName = `icon-${size}.png`
        const source = readFileSync(new URL(`packages/art/dist/${fileName}`, root))
        this.emitFile({ type: 'asset', fileName, source })
      }
    },
  }
}

/** Items have no drawn figure to stand in for them, so the basic ones' icons are stored with the game. */
function itemIcons(): { url: string; revision: string }[] {
  const basic = [...ITEM_ICONS.keys()].map((id) => `sprites/items/${id}.png`)
  const icons = [...spriteFiles(MANIFEST)].filter(([url]) => basic.includes(url))
  return icons.map(([url, file]) => ({ url, revision: hash('md5', readFileSync(file)) }))
}

const webApp = VitePWA({
  // src/offline/register.ts registers the worker, once the game is under way.
  injectRegister: false,
  manifest: {
    name: 'Tallgrass',
    short_name: 'Tallgrass',
    description: 'An unofficial Pokémon fan game: explore, catch and battle.',
    theme_color: '#2b2340',
    background_color: '#2b2340',
    icons: ICON_SIZES.map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  },
  strategies: 'injectManifest',
  srcDir: 'src/offline',
  filename: 'sw.ts',
  injectManifest: {
    globPatterns: ['assets/*', 'icon-*.png', OFFLINE_PAGE],
    // `tallgrass build` leaves these out.
    globIgnores: ['assets/inspector-*'],
    additionalManifestEntries: itemIcons(),
    rollupFormat: 'iife',
  },
})

/**
 * All our code that the game needs to start is one file. Each screen that loads on demand would otherwise
 * cut what it shares into a further one, and small files compress badly.
 */
const CHUNKS = [
  // The failure screen must work without that file.
  { name: 'page', tags: ['$initial' as const], priority: 1 },
  // Pixi would bring along the renderers that it loads only on demand.
  { name: 'pixi', test: /node_modules[\\/]pixi\.js/, entriesAware: true, priority: 1 },
  { name: 'start', test: /src[\\/]start\.tsx$/ },
]

/** Without its plug-in for spatial sound, which the game does not use. */
const HOWLER_CORE = { find: /^howler$/, replacement: 'howler/src/howler.core.js' }

export default defineConfig({
  base: './',
  // The maps, scripts and pictures of the campaigns that come in pieces.
  publicDir: fileURLToPath(new URL('packages/campaigns/dist/site', root)),
  plugins: [sprites(), descriptionsFile(), offlineFiles(), webApp],
  resolve: { alias: [...ALIASES, HOWLER_CORE] },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  define: {
    'import.meta.env.BROWSERS': JSON.stringify(browsers.map((each) => each.join(' ')).join(', ')),
  },
  server: { host: '127.0.0.1' },
  worker: { format: 'es' },
  build: {
    target: browsers.map(([name, version]) => name.toLowerCase() + version),
    outDir: fileURLToPath(new URL('dist/web', root)),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      output: {
        codeSplitting: { groups: CHUNKS },
        // A part of Pixi would be named for everything that uses it.
        chunkFileNames: ({ name }) => `assets/${name.split('~')[0]}-[hash].js`,
      },
    },
  },
})
