import { spawn } from 'node:child_process'
import { describe, expect, it } from 'vitest'
import { finished, ROOT, Sandbox } from './testing/sandbox.ts'

describe('the command line', () => {
  it.each([
    ['plya', 'Did you mean play?'],
    ['play --sed 1', 'Did you mean --seed?'],
    ['play --seed -1', 'from 0 to 4294967295'],
    ['play --campaign clasic', 'Did you mean classic?'],
    ['--port 70000', 'from 0 to 65535'],
    ['check', "missing required argument 'file'"],
    ['autoplay --policy rnadom', 'Did you mean random?'],
  ])('takes "%s" for wrong usage', async (args, advice) => {
    const { status, stdout, stderr } = await new Sandbox().run(args)
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' })
    expect(stderr).toContain(advice)
    expect(stderr).not.toMatch(/^\s+at /m)
  })

  it('runs through npm with the input, folder and output of its caller', async () => {
    const { folder } = new Sandbox({ 'field.txt': 's n f\n' })
    const command = `npm --prefix "${ROOT}" run -s tallgrass -- play --area field.txt`
    const child = spawn(command, { cwd: folder, shell: true })
    child.stdin.end('Ash\n1\n5\n')
    const { status, stdout } = await finished(child)
    expect(status).toBe(0)
    expect(stdout).toMatch(/^\nProfessor.*Map:\n\* x x\n.*Game over\n$/s)
  })
})
