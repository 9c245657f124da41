packages:
  - apps/*
  - packages/*
  - tests
allowBuilds:
  esbuild: true
  workerd: true
updateNotifier: false
catalog:
  fast-check: ^5.0.1
  hono: ^5.0.3
  miniflare: 5.20261208.1
  vitest: ^5.1.2
  zod: ^4.6.7
