import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

interface Manifest {
  name: string;
  version: string;
  license?: string;
  repository?: string | { url: string };
  private?: boolean;
  dependencies?: Record<string, string>;
}

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));

function manifestIn(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** The folder of a package that another depends on. Not every package exports its manifest. */
function dependency(of: string, name: string): string {
  const places = createRequire(join(of, "package.json")).resolve.paths(name) ?? [];
  const found = places.map((place) => join(place, name)).find((path) => existsSync(path));
  if (!found) throw new Error(`${name} is not installed for ${of}`);
  return realpathSync(found);
}

/** The folders of every package whose code or fonts the builds take in. */
function bundledPackages(): Set<string> {
  const app = (name: string): string => join(ROOT, "apps", name);
  const folders = new Set([app("cli"), app("web"), app("worker")]);
  const installedBeside = manifestIn(ROOT).dependencies ?? {};
  for (const folder of folders) {
    for (const name of Object.keys(manifestIn(folder).dependencies ?? {})) {
      if (!(name in installedBeside)) folders.add(dependency(folder, name));
    }
  }
  return folders;
}

function section(title: string, folder: string): string {
  const texts = readdirSync(folder)
    .filter((name) => /^(licen[cs]e|notice|copying)/i.test(name))
    .map((name) => readFileSync(join(folder, name), "utf8").trim());
  return [`${"=".repeat(80)}\n${title}`, ...texts].join("\n\n");
}

/** The licences of all that the package holds and that is not Wordhand's own. */
export function licences(): string {
  const packages = [...bundledPackages()].flatMap((folder) => {
    const { name, version, license, repository = "", private: ours } = manifestIn(folder);
    const source = typeof repository === "string" ? repository : repository.url;
    return ours ? [] : section(`${name} ${version}, under ${license}\n${source}`, folder);
  });
  const words = section("The word lists", join(ROOT, "packages/dictionary/lists"));
  return `${[words, ...packages.sort()].join("\n\n")}\n`;
}
