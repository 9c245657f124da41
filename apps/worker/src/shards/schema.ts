/**
 * A shard's tables. Append to change them. Tables are `WITHOUT ROWID`, so that a write is billed as
 * one row and not as a row and its index.
 */
export const SCHEMA = [
  `CREATE TABLE players (
     id TEXT PRIMARY KEY, name TEXT NOT NULL, created_at INTEGER NOT NULL
   ) WITHOUT ROWID;
   CREATE TABLE sessions (
     token_hash BLOB PRIMARY KEY, player TEXT NOT NULL, created_at INTEGER NOT NULL
   ) WITHOUT ROWID;

   CREATE TABLE attempts (
     player TEXT, game TEXT, day TEXT, id TEXT,
     number INTEGER NOT NULL, score INTEGER NOT NULL, ranked INTEGER NOT NULL,
     received_at INTEGER NOT NULL, share TEXT,
     PRIMARY KEY (player, game, day, id)
   ) WITHOUT ROWID;
   CREATE TABLE move_logs (
     player TEXT, game TEXT, day TEXT, id TEXT, log TEXT NOT NULL,
     PRIMARY KEY (player, game, day, id)
   ) WITHOUT ROWID;
   CREATE TABLE shares (
     id TEXT PRIMARY KEY,
     player TEXT NOT NULL, game TEXT NOT NULL, day TEXT NOT NULL, attempt TEXT NOT NULL
   ) WITHOUT ROWID;

   CREATE TABLE day_scores (
     player TEXT, game TEXT, day TEXT, score INTEGER NOT NULL,
     PRIMARY KEY (player, game, day)
   ) WITHOUT ROWID;
   CREATE INDEX day_scores_best_first ON day_scores (game, day, score DESC, player);
   CREATE TABLE histograms (
     game TEXT, day TEXT, score INTEGER, players INTEGER NOT NULL,
     PRIMARY KEY (game, day, score)
   ) WITHOUT ROWID;`,
];
