import type { Version } from "@wordhand/dictionary";
import type { Day } from "@wordhand/engine";
import type { ReplayFile } from "@wordhand/engine/files";
import type { Played } from "@wordhand/engine/games";
import { download } from "../../shared/ui/download.ts";

/** A game, with all that it takes to judge or review it. Only a daily one has a `day`. */
export interface Replayable extends Played {
  dictionary: Version;
  day?: Day;
}

export function downloadReplay({ game, dictionary, day, deal, moves }: Replayable): void {
  const file: ReplayFile = { format: 1, game, dictionary, day, deal, moves };
  const name = `wordhand-${game}-${day ?? "practice"}.json`;
  download(name, "application/json", `${JSON.stringify(file, null, 2)}\n`);
}
