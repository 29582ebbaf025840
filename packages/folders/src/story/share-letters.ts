import { Compiler } from 'inkjs/full'

let isShared = false

/** inkjs lists the letters of every alphabet anew for each file, which is most of its time on a story of many. */
export function shareLetters(): void {
  if (isShared) return
  isShared = true
  const compiler = new Compiler('')
  compiler.Compile()
  const { parser } = compiler
  const shared = { value: parser.identifierCharSet }
  Object.defineProperty(Object.getPrototypeOf(parser), 'identifierCharSet', shared)
}
