packages:
  - packages/*
  - apps/*
savePrefix: ""
ignoredBuiltDependencies:
  - esbuild
