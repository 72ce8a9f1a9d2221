-- Format version 1. Databases in use hold this schema, so never edit it: add a
-- migration. It runs unchanged on SQLite and PostgreSQL. Times are Unix
-- milliseconds, ids are Discord's, and 0 stands for none.

-- +goose Up
CREATE TABLE locks (
    name       TEXT PRIMARY KEY,
    holder     TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE TABLE identifies (
    bucket  BIGINT PRIMARY KEY,
    free_at BIGINT NOT NULL
);

CREATE TABLE servers (
    id             BIGINT PRIMARY KEY,
    log_channel_id BIGINT NOT NULL DEFAULT 0,
    left_at        BIGINT NOT NULL DEFAULT 0
);

CREATE TABLE exempt_roles (
    server_id BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    role_id   BIGINT NOT NULL,
    PRIMARY KEY (server_id, role_id)
);

-- A channel is watched when watched_since is set. Otherwise idle_since says when
-- it was unwatched or audited, and the settings mean nothing.
CREATE TABLE channels (
    server_id     BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    id            BIGINT NOT NULL,
    watched_since BIGINT NOT NULL DEFAULT 0,
    idle_since    BIGINT NOT NULL DEFAULT 0,
    requirement   TEXT NOT NULL DEFAULT 'valid',
    on_fail       TEXT NOT NULL DEFAULT 'reply',
    reposts       BOOLEAN NOT NULL DEFAULT TRUE,
    spoilers      BOOLEAN NOT NULL DEFAULT TRUE,
    PRIMARY KEY (server_id, id)
);

-- place_id is the thread that holds the post, or else its channel. revision is
-- the time of the edit that was judged. pending_since is set while something
-- remains to be done about the post.
CREATE TABLE posts (
    server_id     BIGINT NOT NULL,
    id            BIGINT NOT NULL,
    channel_id    BIGINT NOT NULL,
    place_id      BIGINT NOT NULL,
    author_id     BIGINT NOT NULL,
    revision      BIGINT NOT NULL,
    verdict       TEXT NOT NULL,
    mark          TEXT NOT NULL,
    removal       TEXT NOT NULL,
    pending_since BIGINT NOT NULL,
    PRIMARY KEY (server_id, id),
    FOREIGN KEY (server_id, channel_id) REFERENCES channels ON DELETE CASCADE
);
CREATE INDEX posts_by_channel ON posts (server_id, channel_id, verdict, removal);
CREATE INDEX posts_by_place ON posts (server_id, place_id);
CREATE INDEX posts_pending ON posts (pending_since) WHERE pending_since > 0;

-- solution_hash and filled_cells become NULL once the solution is no longer guarded.
CREATE TABLE puzzles (
    server_id     BIGINT NOT NULL,
    post_id       BIGINT NOT NULL,
    ordinal       BIGINT NOT NULL,
    channel_id    BIGINT NOT NULL,
    posted_at     BIGINT NOT NULL,
    fingerprint   BYTEA NOT NULL,
    solution_hash BYTEA,
    filled_cells  BYTEA,
    PRIMARY KEY (server_id, post_id, ordinal),
    FOREIGN KEY (server_id, post_id) REFERENCES posts ON DELETE CASCADE
);
CREATE INDEX puzzles_by_fingerprint ON puzzles (fingerprint, server_id, channel_id, posted_at, post_id);
CREATE INDEX puzzles_by_solution ON puzzles (solution_hash, server_id, posted_at) WHERE solution_hash IS NOT NULL;
CREATE INDEX puzzles_by_age ON puzzles (posted_at) WHERE solution_hash IS NOT NULL;

-- The bot's own messages about a post. A row is written before its message is
-- sent, and message_id afterwards.
CREATE TABLE notices (
    server_id  BIGINT NOT NULL,
    post_id    BIGINT NOT NULL,
    purpose    TEXT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT NOT NULL,
    claimed_at BIGINT NOT NULL,
    PRIMARY KEY (server_id, post_id, purpose),
    FOREIGN KEY (server_id, post_id) REFERENCES posts ON DELETE CASCADE
);
