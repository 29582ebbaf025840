import { readFileSync } from 'node:fs'
import { extname } from 'node:path'
import { fileURLToPath } from 'node:url'
import { defineConfig, type Plugin } from 'vite'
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

export default defineConfig({
  base: './',
  plugins: [sprites()],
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
