import { readFileSync } from 'node:fs'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig, type Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { spriteFiles } from '../../packages/art/src/sprite-files.ts'

const root = new URL('../../', import.meta.url)

/** Serves the Pokémon images from their packages, as `tallgrass serve` does. */
function sprites(): Plugin {
  return {
    name: 'tallgrass-sprites',
    configureServer(server) {
      const files = spriteFiles(new URL('package.json', root).href)
      server.middlewares.use((request, response, next) => {
        const file = files.get(request.url?.slice(1) ?? '')
        if (!file) return next()
        response.setHeader('Content-Type', `image/${extname(file).slice(1)}`)
        response.end(readFileSync(file))
      })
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

const webApp = VitePWA({
  // src/offline.ts registers the worker, once the game is under way.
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
  workbox: {
    globPatterns: ['assets/*', OFFLINE_PAGE],
    // The page always comes from the network if it can, so that it is never a stale one.
    navigateFallback: null,
    runtimeCaching: [
      {
        urlPattern: ({ request }) => request.mode === 'navigate',
        handler: 'NetworkOnly',
        options: { precacheFallback: { fallbackURL: OFFLINE_PAGE } },
      },
      {
        urlPattern: /\/sprites\//,
        handler: 'CacheFirst',
        options: { cacheName: 'tallgrass-sprites' },
      },
    ],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
})

export default defineConfig({
  base: './',
  plugins: [sprites(), offlineFiles(), webApp],
  resolve: { alias: { tallgrass: fileURLToPath(new URL('src/index.ts', root)) } },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  server: { host: '127.0.0.1' },
  worker: { format: 'es' },
  build: {
    outDir: fileURLToPath(new URL('dist/web', root)),
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
  },
})
