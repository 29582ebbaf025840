import type { FolderListing } from '@tallgrass/assembly'

/** What a page is told. apps/web/src/page.ts reads it. */
export interface Launch {
  readonly plugins: readonly string[]
  readonly areas?: string
  readonly campaign?: string
  readonly only?: string
  readonly folder?: FolderListing
  readonly spriteSource?: string
  readonly reload?: string
  readonly development?: string
}

/** How a game presents itself, where it is not the whole of Tallgrass. */
export type Branding = Pick<FolderListing, 'title' | 'about' | 'icon'>

function asHtml(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)
}

function branded(html: string, { title, about = title, icon }: Branding): string {
  const named = html
    .replace(/(?<=<title>|Loading |<noscript>|too old for )Tallgrass/g, () => asHtml(title))
    .replace(/(?<=<meta name="description" content=")[^"]*/, () => asHtml(about))
  return icon ? named.replace(/(?<=<link rel="icon" href=")[^"]*/, icon) : named
}

/** The built page, with what it is to play. */
export function writePage(
  html: string,
  launch: Launch,
  branding: Branding | undefined = launch.folder,
): string {
  const json = JSON.stringify(launch).replaceAll('<', '\\u003c')
  const script = `<script type="application/json" id="tallgrass-launch">${json}</script>`
  return (branding ? branded(html, branding) : html).replace('</head>', () => `${script}</head>`)
}
