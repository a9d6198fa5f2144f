-- Format 1. Each `body` is JSON, written and read by the campaign.

CREATE TABLE codes (hash TEXT PRIMARY KEY, expires INTEGER NOT NULL) WITHOUT ROWID;

CREATE TABLE keys (
    id TEXT PRIMARY KEY,
    world TEXT NOT NULL,
    hash TEXT NOT NULL UNIQUE,
    person TEXT NOT NULL,
    kind TEXT NOT NULL,
    since INTEGER NOT NULL
);

-- People, characters, settings and the shelf.
CREATE TABLE records (
    world TEXT NOT NULL,
    kind TEXT NOT NULL,
    id TEXT NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (world, kind, id)
);

CREATE TABLE tables (
    id TEXT NOT NULL UNIQUE,
    world TEXT NOT NULL,
    cause TEXT,
    body BLOB NOT NULL,
    cleared INTEGER NOT NULL
);
CREATE INDEX tables_by_cause ON tables (cause) WHERE cause IS NOT NULL;
CREATE INDEX tables_in_view ON tables (world) WHERE cleared = 0;

CREATE TABLE steps (
    table_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    body BLOB NOT NULL,
    UNIQUE (table_id, number)
);

CREATE TABLE replies (request TEXT NOT NULL, body BLOB NOT NULL);

-- A `cause` is the step or debt that a row came from, by which undo finds it. No character is the house.
CREATE TABLE ledger (
    world TEXT NOT NULL,
    cause TEXT NOT NULL,
    at INTEGER NOT NULL,
    payer TEXT,
    payer_name TEXT NOT NULL,
    payee TEXT,
    payee_name TEXT NOT NULL,
    copper INTEGER NOT NULL CHECK (copper > 0),
    reason TEXT NOT NULL,
    undoes INTEGER NOT NULL
);
CREATE INDEX ledger_by_world ON ledger (world);
CREATE INDEX ledger_by_cause ON ledger (cause);

CREATE TABLE debts (
    id TEXT NOT NULL UNIQUE,
    world TEXT NOT NULL,
    cause TEXT NOT NULL,
    open INTEGER NOT NULL,
    body BLOB NOT NULL
);
CREATE INDEX debts_open ON debts (world) WHERE open = 1;
CREATE INDEX debts_by_cause ON debts (cause);

CREATE TABLE changes (
    id TEXT NOT NULL UNIQUE,
    world TEXT NOT NULL,
    cause TEXT NOT NULL,
    pending INTEGER NOT NULL,
    body BLOB NOT NULL
);
CREATE INDEX changes_pending ON changes (world) WHERE pending = 1;
CREATE INDEX changes_by_cause ON changes (cause);
