packages:
  - apps/*
  - packages/*

engineStrict: true
onlyBuiltDependencies:
  - node-pty

catalog:
  "@playwright/test": 1.66.1
  "@types/node": ^20.19.0
  "@types/react": 19.3.4
  "@xterm/headless": 6.0.0
  fast-check: 4.11.1
  node-pty: 1.1.0
  react: 19.3.1
  typescript: 7.1.2
  vite: 8.4.5
  vitest: 4.1.12
