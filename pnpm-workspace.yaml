packages:
  - apps/*
  - packages/*
  - e2e

savePrefix: ""

# No dependency needs its install script: Prisma's would download an engine that is never used.
allowBuilds:
  "@prisma/engines": false
  esbuild: false
  prisma: false
  protobufjs: false

permissions:
  "@tanstack/react-router":
    skills: false
