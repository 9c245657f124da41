import { icons } from "@iconify-json/game-icons";
import type { Plugin } from "vite";

const PREFIX = "virtual:game-icons/";

/** Makes a module of each picture's path, so that only those imported are shipped of the 4,000. */
export function gameIcons(): Plugin {
  return {
    name: "game-icons",
    resolveId: (id) => (id.startsWith(PREFIX) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${PREFIX}`)) return undefined;
      const name = id.slice(PREFIX.length + 1);
      const path = /^<path fill="currentColor" d="([^"]+)"\/>$/.exec(icons.icons[name]?.body ?? "");
      if (!path) throw new Error(`game-icons has no picture of one path called ${name}`);
      return `export default ${JSON.stringify(path[1])};`;
    },
  };
}
