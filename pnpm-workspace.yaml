packages:
  - packages/*
  - apps/*
ignoredBuiltDependencies:
  - esbuild
patchedDependencies:
  fzstd@0.1.1: patches/fzstd@0.1.1.patch
savePrefix: ""
