/** A refused file or a failed check. It is printed without a stack trace, and exits with 1. */
export class Failure extends Error {
  override readonly name = 'Failure'
}

/** Wrong usage. It is printed without a stack trace, and exits with 2. */
export class UsageError extends Error {
  override readonly name = 'UsageError'
}

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder, not a file',
  EEXIST: 'it already exists',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would be larger than the system allows',
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

/** What went wrong in the file system, in plain words where we have them. */
export function reasonOf(error: NodeJS.ErrnoException): string {
  return REASONS[error.code ?? ''] ?? error.message
}

/** Runs `work`, and turns what the file system throws into a failure that names the file. */
export function onFile<T>(verb: 'read' | 'write', file: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    const fault = error as NodeJS.ErrnoException
    if (!fault.code) throw error
    throw new Failure(`Cannot ${verb} ${file}: ${reasonOf(fault)}.`)
  }
}
