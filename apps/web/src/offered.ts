// The campaigns that this page plays: the built-in ones, one of them, or an author's folder.
import { signal } from '@preact/signals'
import { printable } from '@tallgrass/areas'
import type { FolderListing } from '@tallgrass/assembly'
import { findManifest, MANIFESTS, type Manifest } from '@tallgrass/campaigns/manifests'
import type { Campaign } from '@tallgrass/engine'
import { downloadFrom } from './download.ts'

const offer = signal<{ manifests: readonly Manifest[]; folder?: FolderListing }>({
  manifests: MANIFESTS,
})

const loading = new WeakMap<Manifest, Promise<Campaign>>()

export function offered(): readonly Manifest[] {
  return offer.value.manifests
}

export function offeredFolder(): FolderListing | undefined {
  return offer.value.folder
}

export function offerOnly(ids: readonly string[]): void {
  offer.value = { manifests: ids.map(findManifest) }
}

/** False if just this version of it is on offer already. */
export function offerFolder(folder: FolderListing, pageUrl: string): boolean {
  if (JSON.stringify(folder) === JSON.stringify(offeredFolder())) return false
  const { id, title, about = '', mascot } = folder
  const load = async (): Promise<Campaign> =>
    (await import('./load-folder.ts')).loadFolder(folder, pageUrl)
  offer.value = { folder, manifests: [{ id, name: title, about, mascot, hasPokedex: true, load }] }
  return true
}

export function lookUpOffered(id: string): Manifest | undefined {
  return offered().find((manifest) => manifest.id === id)
}

export function findOffered(id: string): Manifest {
  const manifest = lookUpOffered(id)
  if (manifest) return manifest
  if (offered() === MANIFESTS) return findManifest(id)
  throw new Error(`That is of the game "${printable(id)}", which this page does not play.`)
}

/** Each is loaded once, since it keeps what it has downloaded. A worker must say where the page is. */
export function loadOffered(id: string, pageUrl?: string): Promise<Campaign> {
  const manifest = findOffered(id)
  const campaign = loading.get(manifest) ?? manifest.load(downloadFrom(pageUrl ?? document.baseURI))
  loading.set(manifest, campaign)
  campaign.catch(() => loading.delete(manifest))
  return campaign
}
