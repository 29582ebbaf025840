import ts from 'typescript'

/** A strict program of these files, in which 'tallgrass' is this entry. */
export function programOf(entry: string, files: readonly string[] = []): ts.Program {
  return ts.createProgram([entry, ...files], {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    resolveJsonModule: true,
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2023.d.ts'],
    types: [],
    paths: { tallgrass: [entry] },
  })
}

/** Every name that the entry exports, types included. */
export function exportedNames(program: ts.Program, entry: string): string[] {
  const checker = program.getTypeChecker()
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry) as ts.SourceFile)
  return checker.getExportsOfModule(module as ts.Symbol).map(({ name }) => name)
}

export function typeErrors(program: ts.Program, file: string): string[] {
  return ts
    .getPreEmitDiagnostics(program, program.getSourceFile(file))
    .map((error) => ts.formatDiagnostic(error, ts.createCompilerHost({})))
}
