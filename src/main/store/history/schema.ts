/** "Frkl": tells this database from any other program's. */
export const APPLICATION_ID = 0x46726b6c;

const FORMAT_1 = `
  -- A person, or one of the computer's opponents.
  CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL,
    opponent TEXT NOT NULL, -- Empty for a person.
    UNIQUE (name_key, opponent)
  ) STRICT;

  -- Copies of rules and dice as they were played. Matches share them, and they never change.
  CREATE TABLE rules (id INTEGER PRIMARY KEY, name TEXT NOT NULL, json TEXT NOT NULL UNIQUE) STRICT;
  CREATE TABLE dice_sets (id INTEGER PRIMARY KEY, json TEXT NOT NULL UNIQUE) STRICT;

  -- The key is started_at * 1000 and a serial number, so that every index of matches is in order of time.
  CREATE TABLE matches (
    key INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    started_at INTEGER NOT NULL,
    kind TEXT NOT NULL,
    rules INTEGER NOT NULL REFERENCES rules,
    first_seats INTEGER NOT NULL, -- Any further seats joined late.
    note TEXT NOT NULL,
    finished INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX matches_by_rules ON matches (rules);

  CREATE TABLE seats (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player INTEGER NOT NULL REFERENCES players,
    name TEXT NOT NULL, -- As it was typed for this match.
    head_start INTEGER,
    dice_set INTEGER REFERENCES dice_sets,
    secret INTEGER,
    -- The rest sums up the log.
    score INTEGER NOT NULL,
    win_share REAL NOT NULL,
    resigned INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    turns INTEGER NOT NULL,
    farkles INTEGER NOT NULL,
    banked INTEGER NOT NULL,
    best_turn INTEGER NOT NULL,
    PRIMARY KEY (match, seat)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX seats_by_player ON seats (player, match);

  -- A row for each save. Rows are only added, and only a late player's name in one ever changes.
  CREATE TABLE log (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    steps INTEGER NOT NULL, -- The log's length with these entries.
    entries TEXT NOT NULL,
    PRIMARY KEY (match, steps)
  ) STRICT, WITHOUT ROWID;

  -- What follows is worked out from the tables above, and can be made again.
  CREATE VIRTUAL TABLE search USING fts5 (
    tags, note, content = '', contentless_delete = 1, detail = column, tokenize = 'unicode61 remove_diacritics 2'
  );

  CREATE TABLE reviews (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    exact INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    errors REAL NOT NULL,
    PRIMARY KEY (match, seat)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE throw_counts (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    counts BLOB NOT NULL,
    PRIMARY KEY (match, seat)
  ) STRICT, WITHOUT ROWID;
`;

const FORMAT_2 = `
  -- Each is JSON, and null where the seat has none. The last sums up the log.
  ALTER TABLE seats ADD COLUMN badge TEXT;
  ALTER TABLE seats ADD COLUMN members TEXT;
  ALTER TABLE seats ADD COLUMN happenings TEXT;

  -- What a player did that no match holds. It goes by name, as someone may practise before their first match.
  CREATE TABLE entries (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    name_key TEXT NOT NULL,
    at INTEGER NOT NULL,
    type TEXT NOT NULL,
    deed TEXT NOT NULL
  ) STRICT;
  CREATE INDEX entries_by_player ON entries (name_key, at);

  -- For records and practice. Both are worked out from a log of so many steps, and can be made again.
  CREATE TABLE feats (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (match, seat)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE studies (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    steps INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (match, seat)
  ) STRICT, WITHOUT ROWID;
`;

/** Entry `n` takes a database from format `n` to the next. A released entry never changes: add another. */
export const MIGRATIONS: readonly string[] = [FORMAT_1, FORMAT_2];
