import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { onFile } from '../failures.ts'

function draftOf(file: string, pid: number): string {
  return join(dirname(file), `.${basename(file)}.${pid}.tmp`)
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM'
  }
}

/** Removes the drafts of this file that killed processes left beside it. */
export function removeDrafts(file: string): void {
  for (const name of fs.readdirSync(dirname(file))) {
    const pid = Number(name.split('.').at(-2))
    const draft = draftOf(file, pid)
    if (pid > 0 && basename(draft) === name && !isRunning(pid)) fs.rmSync(draft, { force: true })
  }
}

function withOpen(
  path: string,
  flags: string,
  mode: number | undefined,
  use: (descriptor: number) => void,
): void {
  const descriptor = fs.openSync(path, flags, mode)
  try {
    use(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}

/** Throws unless `writeAtomically` has the right to replace this file. It writes nothing. */
export function checkWritable(file: string): void {
  onFile('write', file, () => {
    const target = fs.realpathSync(file)
    for (const path of [target, dirname(target)]) fs.accessSync(path, fs.constants.W_OK)
  })
}

/** Throws unless `writeAtomically` has the right to create this file. It writes nothing. */
export function checkCreatable(file: string): void {
  onFile('write', file, () => fs.accessSync(dirname(file), fs.constants.W_OK))
}

/** One call may stop short, as when the disk fills up. Writing the rest then fails with the cause. */
function writePieces(descriptor: number, pieces: readonly Buffer[]): void {
  const written = fs.writevSync(descriptor, pieces)
  const size = pieces.reduce((sum, { length }) => sum + length, 0)
  if (written < size) fs.writeFileSync(descriptor, Buffer.concat(pieces).subarray(written))
}

/**
 * After a crash or a power cut, the file holds either its old content or the new.
 * `approve` gets the path of the flushed draft, and throws to keep the old content.
 */
export function writeAtomically(
  file: string,
  content: string | readonly Buffer[],
  approve?: (draft: string) => void,
): void {
  onFile('write', file, () => {
    const old = fs.statSync(file, { throwIfNoEntry: false })
    // A rename would replace a link, and would get round a file's being read-only.
    const target = old ? fs.realpathSync(file) : file
    if (old) fs.accessSync(target, fs.constants.W_OK)
    const draft = draftOf(target, process.pid)
    try {
      withOpen(draft, 'w', old?.mode, (descriptor) => {
        writePieces(descriptor, typeof content === 'string' ? [Buffer.from(content)] : content)
        fs.fdatasyncSync(descriptor)
      })
      approve?.(draft)
      fs.renameSync(draft, target)
    } finally {
      fs.rmSync(draft, { force: true })
    }
    // Windows cannot open a folder.
    if (process.platform !== 'win32') withOpen(dirname(target), 'r', undefined, fs.fsyncSync)
  })
}

/** Writes a file that must not exist yet. */
export function writeNew(file: string, content: string | Uint8Array): void {
  onFile('write', file, () => {
    fs.mkdirSync(dirname(file), { recursive: true })
    fs.writeFileSync(file, content, { flag: 'wx' })
  })
}
