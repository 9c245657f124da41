/** `npm run bench [-- NAME…]`: measures the built game against its targets. Exits 1 on a miss. */
import { isMiss, lineFor } from "./figures.ts";

const BENCHES = {
  load: async () => (await import("./load.ts")).benchLoad(),
  play: async () => (await import("./play.ts")).benchPlay(),
  solver: async () => (await import("./solver.ts")).benchSolver(),
  run: async () => (await import("./run.ts")).benchRun(),
  server: async () => (await import("./server.ts")).benchServer(),
  cpu: async () => (await import("./cpu.ts")).benchCpu(),
  hosting: async () => (await import("./hosting.ts")).benchHosting(),
  home: async () => (await import("./home.ts")).benchHome(),
  scale: async () => (await import("./scale.ts")).benchScale(),
  backup: async () => (await import("./backup.ts")).benchBackup(),
  rooms: async () => (await import("./rooms.ts")).benchRooms(),
  crowd: async () => (await import("./crowd.ts")).benchCrowd(),
  cost: async () => (await import("./cost.ts")).benchCost(),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
const unknown = names.find((name) => !Object.hasOwn(BENCHES, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Known: ${Object.keys(BENCHES).join(", ")}.`);
  process.exit(2);
}

for (const name of names) {
  console.log(`\n${name}`);
  const start = performance.now();
  for (const figure of await BENCHES[name]()) {
    console.log(`  ${lineFor(figure)}`);
    if (isMiss(figure)) process.exitCode = 1;
  }
  console.log(`  (in ${Math.round((performance.now() - start) / 1000)} s)`);
}
