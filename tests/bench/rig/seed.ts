/** In workerd: fills a shard with returning players, as their play would have left it. */
import { addDays, positionAfter, startOf } from "@wordhand/engine";
import { GAMES } from "@wordhand/engine/games";
import { weekOf } from "@wordhand/engine/leagues";
import {
  award,
  awardMilestones,
  EMPTY_CABINET,
  measureAgainstPerfect,
  measureGame,
} from "@wordhand/engine/trophies";
import { wordsOf } from "../../../apps/worker/src/api/attempts/verify.ts";
import { rebuild } from "../../../apps/worker/src/objects/player-shard/boards/board-summaries.ts";
import { firstTryBoard, weekBoard } from "../../../apps/worker/src/rpc/board-kinds.ts";
import { hashOf } from "../../../apps/worker/src/rpc/keys.ts";
import { DEAL, GAME } from "../../support/games.ts";
import { DAY, tokenOf } from "./cast.ts";

/** Days that a player has behind them. The crowd has just enough to be rated at midnight. */
const HISTORY = { waiting: 20, crowd: 4 };
/** The perfect score of the days that a player has behind them. */
const PERFECT = 800;
const TOP_SCORE = 730;
const ATTEMPT = "00000000-0000-4000-8000-000000000000";

/** From 100 to 700 in a bell, and the same on every run. */
const scoreOf = (n) =>
  `100 + ${[7919, 104_729, 1_299_709].map((prime) => `(${n}) * (${n}) * ${prime} % 1000003 % 201`).join(" + ")}`;

/** `turn` shuffles the players, so that those who play next are spread through every index. */
const PEOPLE = `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1),
  people AS (
    SELECT printf('%s%012d', ?3, n) AS id, n * 7919 % ?1 AS turn, n * 7919 % ?1 < ?2 AS waiting,
      ${scoreOf("n + ?4")} AS score FROM numbers)`;
/** Where the bell puts a player. */
const DIVISION = `CASE WHEN score < 375 THEN 'explorer'
  WHEN score < 467 THEN 'challenger' WHEN score < 565 THEN 'expert' ELSE 'pro' END`;

function keepsakes(days) {
  const position = positionAfter(GAMES.decks, DEAL, GAME[474]);
  const history = days.map((day) => ({ day, attempt: ATTEMPT, at: startOf(day) }));
  const measures = { ...measureGame(position), ...measureAgainstPerfect(position.score, PERFECT) };
  const cabinet = awardMilestones(award(EMPTY_CABINET, measures, history[0]), history);
  const words = wordsOf({ game: "decks", day: days[0] }, position.steps).slice(0, 3);
  return [{ ...cabinet, unjudged: [] }, words].map((value) => JSON.stringify(value));
}

/** The `crowd` has played today. Those `waiting` have not, and have tokens to play with. */
export async function seed(sql, { shard, crowd, waiting }) {
  const people = [crowd + waiting, waiting, tokenOf(shard, 0).slice(0, 4), shard * 7];
  const fill = (query, ...values) => sql.exec(`${PEOPLE} ${query}`, ...people, ...values);
  const days = Array.from({ length: HISTORY.waiting + 1 }, (_, i) =>
    addDays(DAY, i - HISTORY.waiting),
  );
  const [cabinet, words] = keepsakes(days.slice(0, -1));
  const week = weekOf(DAY);

  fill("INSERT INTO players (id, name, created_at) SELECT id, 'Seeded ' || turn, 0 FROM people");
  fill(
    `INSERT INTO attempts (player, game, day, id, number, score, ranked, received_at, streak)
     SELECT people.id, 'decks', value, ?6, 1, score + key * turn % 41 - 20, 1,
       unixepoch(value) * 1000, key + 1
     FROM people CROSS JOIN json_each(iif(waiting, ?5, ?7))`,
    ...[JSON.stringify(days.slice(0, -1)), ATTEMPT, JSON.stringify(days.slice(-1 - HISTORY.crowd))],
  );
  sql.exec("UPDATE attempts SET log = ? WHERE day = ?", GAMES.decks.pack(GAME[554]), DAY);
  // One in twenty has copied a solver's game, and so shares the top score.
  fill(
    `UPDATE attempts SET score = ?5
     WHERE game = 'decks' AND day = ?6 AND player IN (SELECT id FROM people WHERE turn % 20 = 7)`,
    ...[TOP_SCORE, DAY],
  );
  // A tenth have yet to be placed.
  fill(
    `INSERT INTO standings (player, division, since)
     SELECT id, ${DIVISION}, ?5 FROM people WHERE turn % 10 != 0`,
    days.at(-2),
  );
  sql.exec(
    `INSERT INTO day_scores (player, game, day, score, division)
     SELECT player, game, day, score, coalesce(division, '')
     FROM attempts LEFT JOIN standings USING (player) WHERE day = ?`,
    DAY,
  );
  sql.exec(
    `INSERT INTO day_scores (player, game, day, score)
     SELECT player, 'league', ?1, sum(score) FROM attempts WHERE day >= ?1 GROUP BY player`,
    week,
  );
  sql.exec(
    `INSERT INTO day_scores (player, game, day, score)
     SELECT player, 'decks-first', day, score FROM attempts WHERE day = ?`,
    DAY,
  );
  for (const board of [
    { game: "decks", day: DAY },
    firstTryBoard({ game: "decks", day: DAY }),
    weekBoard(week),
  ]) {
    rebuild(sql, board);
  }

  fill("INSERT INTO cabinets SELECT id, ?5 FROM people WHERE waiting", cabinet);
  fill("INSERT INTO best_words SELECT id, 'decks', ?5 FROM people WHERE waiting", words);
  for (const { id, turn } of fill("SELECT id, turn FROM people WHERE waiting").toArray()) {
    sql.exec("INSERT INTO sessions VALUES (?, ?, 0)", await hashOf(tokenOf(shard, turn)), id);
  }
}
