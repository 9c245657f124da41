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
# The plugin asks Vite for the Worker again at each call to an object, in case a watched file has
# changed. That is a sixth of the tests' time, and `vitest run` watches nothing.
patchedDependencies:
  "@cloudflare/vitest-plugin": patches/@cloudflare__vitest-plugin.patch
