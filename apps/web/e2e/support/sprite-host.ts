import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { encode } from 'fast-png'

/** The two halves of every picture, in colours that the game has nowhere. */
export const HALVES = { left: [255, 0, 255], right: [0, 255, 255] } as const
const SIDE = 48

export interface SpriteHost {
  readonly url: string
  readonly requests: string[]
  /** Until this is called, it answers nothing. */
  answer(): void
  stop(): void
}

/** A stand-in for PokeAPI/sprites, which has every front and no back. */
export async function hostSprites(): Promise<SpriteHost> {
  const pixels = Array.from({ length: SIDE * SIDE }, (_, at) =>
    at % SIDE < SIDE / 2 ? HALVES.left : HALVES.right,
  )
  const picture = encode({
    width: SIDE,
    height: SIDE,
    channels: 3,
    data: Uint8Array.from(pixels.flat()),
  })
  const requests: string[] = []
  let answer = (): void => {}
  const answering = new Promise<void>((resolve) => {
    answer = resolve
  })
  const server = createServer(async ({ url = '' }, response) => {
    requests.push(url)
    await answering
    const isThere = !url.includes('/back/')
    response.writeHead(isThere ? 200 : 404, {
      'Access-Control-Allow-Origin': '*',
      'Cache-Control': 'no-store',
    })
    response.end(isThere ? picture : undefined)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/copy`,
    requests,
    answer,
    stop: () => server.close().closeAllConnections(),
  }
}
