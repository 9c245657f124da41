/**
 * A shard's tables. Append to change them. Tables are `WITHOUT ROWID`, so that a write is billed as
 * one row and not as a row and its index. Those with wide rows that are rewritten have a rowid, since
 * SQLite would otherwise load whole rows to compare their keys.
 */
export const SCHEMA = [
  `CREATE TABLE players (
     id TEXT PRIMARY KEY, name TEXT NOT NULL, created_at INTEGER NOT NULL,
     hidden INTEGER NOT NULL DEFAULT 0, deleted INTEGER NOT NULL DEFAULT 0,
     signed_out_at INTEGER NOT NULL DEFAULT 0, merged_into TEXT, merged_at INTEGER
   ) WITHOUT ROWID;
   CREATE TABLE aliases (player TEXT, guest TEXT, PRIMARY KEY (player, guest)) WITHOUT ROWID;
   CREATE TABLE sessions (
     token_hash BLOB PRIMARY KEY, player TEXT NOT NULL, created_at INTEGER NOT NULL
   ) WITHOUT ROWID;
   CREATE INDEX sessions_of_player ON sessions (player);
   CREATE TABLE secrets (
     hash BLOB PRIMARY KEY, kind TEXT NOT NULL, player TEXT NOT NULL,
     expires_at INTEGER, spent_by BLOB
   ) WITHOUT ROWID;
   CREATE INDEX secrets_of_player ON secrets (player, kind);
   CREATE INDEX secrets_expiring ON secrets (expires_at) WHERE expires_at IS NOT NULL;
   CREATE TABLE passkeys (
     player TEXT, id TEXT, public_key BLOB NOT NULL, counter INTEGER NOT NULL,
     created_at INTEGER NOT NULL,
     PRIMARY KEY (player, id)
   ) WITHOUT ROWID;
   CREATE TABLE jobs (
     id INTEGER PRIMARY KEY AUTOINCREMENT, player TEXT NOT NULL, job TEXT NOT NULL,
     due INTEGER NOT NULL, tries INTEGER NOT NULL DEFAULT 0
   );
   CREATE INDEX jobs_of_player ON jobs (player);
   CREATE INDEX jobs_by_time ON jobs (due);

   CREATE TABLE attempts (
     player TEXT, game TEXT, day TEXT, id TEXT,
     number INTEGER NOT NULL, score INTEGER NOT NULL, ranked INTEGER NOT NULL,
     received_at INTEGER NOT NULL, merged_at INTEGER, share TEXT,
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
   CREATE TABLE cabinets (player TEXT PRIMARY KEY, cabinet TEXT NOT NULL);
   CREATE TABLE best_words (
     player TEXT, game TEXT, words TEXT NOT NULL, PRIMARY KEY (player, game)
   ) WITHOUT ROWID;

   CREATE TABLE day_scores (
     player TEXT, game TEXT, day TEXT, score INTEGER NOT NULL, division TEXT NOT NULL DEFAULT '',
     PRIMARY KEY (player, game, day)
   ) WITHOUT ROWID;
   CREATE INDEX day_scores_best_first ON day_scores (game, day, division, score DESC, player);
   CREATE TABLE histograms (
     game TEXT, day TEXT, division TEXT, counts BLOB NOT NULL, PRIMARY KEY (game, day, division)
   );

   CREATE TABLE standings (
     player TEXT PRIMARY KEY, rating REAL NOT NULL, days INTEGER NOT NULL, latest TEXT NOT NULL,
     division TEXT, checks INTEGER NOT NULL DEFAULT 0, since TEXT, previous TEXT
   ) WITHOUT ROWID;
   CREATE TABLE midnight_queue (
     day TEXT, player TEXT, new_day INTEGER NOT NULL, PRIMARY KEY (day, player)
   ) WITHOUT ROWID;
   CREATE TABLE midnight_passes (
     day TEXT, pass TEXT, reached TEXT NOT NULL, PRIMARY KEY (day, pass)
   ) WITHOUT ROWID;
   CREATE TABLE ladder (id INTEGER PRIMARY KEY, day TEXT NOT NULL, ladder TEXT NOT NULL);

   CREATE TABLE friends (player TEXT, friend TEXT, PRIMARY KEY (player, friend)) WITHOUT ROWID;
   CREATE TABLE friend_invites (invite TEXT PRIMARY KEY, player TEXT NOT NULL) WITHOUT ROWID;
   CREATE INDEX friend_invites_of_player ON friend_invites (player);
   CREATE TABLE founded_leagues (id TEXT PRIMARY KEY) WITHOUT ROWID;
   CREATE TABLE memberships (
     player TEXT, league TEXT, noted_at INTEGER NOT NULL, PRIMARY KEY (player, league)
   ) WITHOUT ROWID;`,

  // The jobs are for players who were deleted before boards were told of it.
  `CREATE TABLE clock (id INTEGER PRIMARY KEY, closed_at INTEGER NOT NULL);
   CREATE TABLE write_check (id INTEGER PRIMARY KEY, filler BLOB NOT NULL);
   CREATE INDEX hidden_players ON players (id) WHERE hidden;
   WITH gone AS (
     SELECT player, game, day, division FROM players CROSS JOIN day_scores ON player = id WHERE deleted
   ), boards AS (
     SELECT player, json_object('game', game, 'day', day) AS board FROM gone UNION ALL
     SELECT player, json_object('game', game, 'day', day, 'division', division) FROM gone
     WHERE division != ''
   )
   INSERT INTO jobs (player, job, due)
   SELECT player, json_object('kind', 'forget', 'board', json(board)), 0 FROM boards;`,

  `CREATE TABLE played_words (
     player TEXT, game TEXT, unread_from TEXT NOT NULL, words TEXT NOT NULL,
     PRIMARY KEY (player, game)
   );
   CREATE TABLE saved_words (
     player TEXT, word TEXT, saved_at INTEGER NOT NULL, PRIMARY KEY (player, word)
   ) WITHOUT ROWID;`,

  // Fewer rows for each attempt: its log and streak are on its own row, and a board's leaders are
  // beside its histogram. Each day already stored gets its First try board, as of its close.
  `ALTER TABLE attempts ADD log TEXT;
   ALTER TABLE attempts ADD streak INTEGER;
   DROP INDEX day_scores_best_first;
   ALTER TABLE histograms ADD leaders TEXT NOT NULL DEFAULT '[]';
   CREATE TABLE give_ups (
     player TEXT, game TEXT, day TEXT, received_at INTEGER, merged_at INTEGER,
     PRIMARY KEY (player, game, day, received_at)
   ) WITHOUT ROWID;

   INSERT INTO day_scores (player, game, day, score)
   SELECT * FROM (
     SELECT player, game || '-first', day, (
       SELECT score FROM attempts
       WHERE (player, game, day) = (best.player, best.game, best.day) AND ranked
         AND coalesce(merged_at, 0) < unixepoch(day, '+25 hours') * 1000
       ORDER BY received_at, number LIMIT 1
     ) AS first FROM day_scores AS best
   ) WHERE first NOT NULL;
   WITH tallies AS (
     SELECT game, day, score, count(*) AS n FROM day_scores JOIN players ON id = player
     WHERE game GLOB '*-first' AND NOT hidden GROUP BY game, day, score
   ), gaps AS (
     SELECT *, score - 1 - lag(score, 1, -1) OVER (PARTITION BY game, day ORDER BY score) AS gap
     FROM tallies
   )
   INSERT INTO histograms (game, day, division, counts)
   SELECT game, day, '', unhex(group_concat(
     hex(zeroblob(4 * gap)) || printf('%02x%02x%02x00', n & 255, n >> 8 & 255, n >> 16),
     '' ORDER BY score
   )) FROM gaps GROUP BY game, day;`,

  `CREATE TABLE reactions (
     player TEXT, game TEXT, day TEXT, target TEXT, reaction TEXT NOT NULL,
     PRIMARY KEY (player, game, day, target)
   ) WITHOUT ROWID;
   CREATE INDEX reactions_by_target ON reactions (target);`,

  // Ratings are read from attempts. A midnight that was counting them starts its count again.
  `DELETE FROM standings WHERE division IS NULL;
   ALTER TABLE standings DROP rating;
   ALTER TABLE standings DROP days;
   ALTER TABLE standings DROP latest;
   DELETE FROM midnight_passes WHERE pass = 'rate';
   ALTER TABLE midnight_passes ADD ladder TEXT NOT NULL DEFAULT '[]';`,

  // A stored name was chosen unless it is one that the server could have made up.
  `ALTER TABLE players ADD name_chosen INTEGER NOT NULL DEFAULT 0;
   WITH made_up (adjectives, animals) AS (
     VALUES ('Agile Amber Bold Brave Breezy Bright Brisk Calm Candid Cheery Clever Cosy Dapper Daring
       Deft Eager Fleet Gallant Gentle Golden Hardy Hearty Jaunty Jolly Keen Kindly Lively
       Lucky Mellow Merry Mighty Nimble Noble Patient Plucky Quick Quiet Rapid Sharp Silver
       Snappy Spry Steady Sunny Swift Tidy Wily Witty', '
       Avocet Badger Bison Bittern Curlew Dolphin Dormouse Falcon Ferret Finch Fox Gannet Gecko
       Hare Hedgehog Heron Ibis Jackdaw Kestrel Koala Lapwing Lark Linnet Llama Lynx Magpie
       Marten Merlin Newt Ocelot Orca Osprey Otter Owl Panda Pelican Penguin Plover Puffin
       Raven Robin Salmon Seal Sparrow Stoat Tern Walrus Wren')
   )
   UPDATE players SET name_chosen = 1 FROM made_up WHERE NOT (
     name GLOB '[A-Z]* [A-Z]* [1-9]*'
     AND instr(adjectives, substr(name, 1, instr(name, ' ') - 1))
     AND instr(animals, rtrim(substr(name, instr(name, ' ') + 1), ' 0123456789'))
   );`,

  // A first try is noted as it begins. Give-ups were stored without their ids.
  `ALTER TABLE give_ups RENAME TO begun_games;
   ALTER TABLE begun_games ADD id TEXT NOT NULL DEFAULT '00000000-0000-0000-0000-000000000000';
   ALTER TABLE begun_games ADD given_up INTEGER NOT NULL DEFAULT 1;
   ALTER TABLE attempts ADD won INTEGER;`,

  // A player may have several unsaved recovery codes, numbered in the order that they were shown.
  `ALTER TABLE secrets ADD number INTEGER NOT NULL DEFAULT 0;
   UPDATE secrets SET number = 1 WHERE kind = 'unsaved-recovery';`,

  // A histogram holds only the scores that someone has.
  `UPDATE histograms SET counts = x'';
   WITH tallies AS (
     SELECT game, day, division, score, count(*) AS n FROM day_scores JOIN players ON id = player
     WHERE NOT hidden GROUP BY game, day, division, score
   ), packed AS (
     SELECT game, day, division,
       unhex(group_concat(printf('%08x%08x', score, n), '' ORDER BY score DESC)) AS pairs
     FROM tallies GROUP BY game, day, division
   )
   INSERT INTO histograms (game, day, division, counts) SELECT * FROM packed WHERE true
   ON CONFLICT DO UPDATE SET counts = excluded.counts;`,

  // Stored games get their crowns: a log starts with its first round's words, up to a slash.
  `ALTER TABLE attempts ADD crown INTEGER NOT NULL DEFAULT 0;
   UPDATE attempts SET crown = 1 WHERE game = 'decks' AND (
     SELECT substr(whole, 1, instr(whole, '/')) FROM (SELECT coalesce(attempts.log, (
       SELECT log FROM move_logs AS old
       WHERE (old.player, old.game, old.day, old.id) = (attempts.player, 'decks', attempts.day, attempts.id)
     )) AS whole)
   ) GLOB '*[A-Z][A-Z][A-Z][A-Z][A-Z][A-Z][A-Z][A-Z]*';
   CREATE TABLE crowns_began (id INTEGER PRIMARY KEY, at INTEGER);
   INSERT INTO crowns_began SELECT 1, NULL WHERE EXISTS (SELECT 1 FROM players);`,
];
