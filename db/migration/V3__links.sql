CREATE TABLE IF NOT EXISTS links (
    id              BIGINT        NOT NULL PRIMARY KEY,
    group_id        BIGINT        NOT NULL,
    -- The group's owner.
    owner_id        BIGINT        NOT NULL,
    -- Empty for the default domain, so that changing the base URL rewrites nothing.
    domain          VARCHAR(253)  NOT NULL DEFAULT '',
    -- As typed. The folded forms of the code and the aliases are in `addresses`.
    code            VARCHAR(200)  NOT NULL,
    -- This column, `tags`, `rules` and `social_card` hold JSON, or NULL for none.
    aliases         TEXT          NULL,
    url             TEXT          NOT NULL,
    title           VARCHAR(500)  NULL,
    notes           TEXT          NULL,
    icon_url        TEXT          NULL,
    tags            TEXT          NULL,
    enabled         BOOLEAN       NOT NULL DEFAULT TRUE,
    starts_at       DATETIME(3)   NULL,
    expires_at      DATETIME(3)   NULL,
    max_clicks      BIGINT        NULL,
    fallback_url    TEXT          NULL,
    password_hash   VARCHAR(60)   NULL,
    forward_query   BOOLEAN       NOT NULL DEFAULT FALSE,
    redirect_status SMALLINT      NOT NULL DEFAULT 302,
    rules           MEDIUMTEXT    NULL,
    social_card     TEXT          NULL,
    monitored       BOOLEAN       NOT NULL DEFAULT FALSE,
    recycled        BOOLEAN       NOT NULL DEFAULT FALSE,
    taken_down      BOOLEAN       NOT NULL DEFAULT FALSE,
    -- Counts edits, and is the ETag.
    version         INT           NOT NULL DEFAULT 1,
    created_by      BIGINT        NOT NULL,
    created_at      DATETIME(3)   NOT NULL,
    updated_at      DATETIME(3)   NOT NULL,
    -- What a search looks through. It rides in the key below, which a search then reads without visiting the rows.
    search_text     VARBINARY(2000) NOT NULL DEFAULT '' INVISIBLE,
    KEY links_by_group (group_id, recycled, created_at, id, search_text),
    CONSTRAINT links_group FOREIGN KEY (group_id) REFERENCES link_groups (id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Leads from a tag, or from a rare property, to the links that have it. A plain link has no row here.
CREATE TABLE IF NOT EXISTS link_terms (
    link_id    BIGINT       NOT NULL,
    term       VARCHAR(104) NOT NULL,
    group_id   BIGINT       NOT NULL,
    recycled   BOOLEAN      NOT NULL,
    created_at DATETIME(3)  NOT NULL,
    PRIMARY KEY (link_id, term),
    KEY link_terms_by_group (group_id, recycled, term, created_at, link_id),
    CONSTRAINT link_terms_link FOREIGN KEY (link_id) REFERENCES links (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- A group's links outside the bin are the sum of its rows here. Writers add to different slots, so as not to queue.
CREATE TABLE IF NOT EXISTS group_sizes (
    group_id BIGINT  NOT NULL,
    slot     TINYINT NOT NULL,
    links    BIGINT  NOT NULL,
    PRIMARY KEY (group_id, slot),
    CONSTRAINT group_sizes_group FOREIGN KEY (group_id) REFERENCES link_groups (id) ON DELETE CASCADE
);

-- How many of a group's links outside the bin have a tag. A tag that none has has no row.
CREATE TABLE IF NOT EXISTS tag_sizes (
    group_id BIGINT       NOT NULL,
    tag      VARCHAR(100) NOT NULL,
    links    BIGINT       NOT NULL,
    PRIMARY KEY (group_id, tag)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- One row for each version of a link after its first.
CREATE TABLE IF NOT EXISTS link_history (
    link_id    BIGINT       NOT NULL,
    version    INT          NOT NULL,
    action     VARCHAR(16)  NOT NULL,
    changed_by BIGINT       NOT NULL,
    changed_at DATETIME(3)  NOT NULL,
    note       VARCHAR(500) NULL,
    -- JSON objects of the fields that changed.
    old_values MEDIUMTEXT   NOT NULL,
    new_values MEDIUMTEXT   NOT NULL,
    PRIMARY KEY (link_id, version),
    KEY link_history_by_action (action, link_id, version),
    CONSTRAINT link_history_link FOREIGN KEY (link_id) REFERENCES links (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Stored with the link that a request created. Both digests are keyed, since a body may hold a password.
CREATE TABLE IF NOT EXISTS idempotency_keys (
    key_digest  CHAR(44)    NOT NULL PRIMARY KEY,
    body_digest CHAR(44)    NOT NULL,
    link_id     BIGINT      NOT NULL,
    created_at  DATETIME(3) NOT NULL,
    KEY idempotency_keys_by_age (created_at)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Everything that a visitor can ask for: "domain/folded code" for codes and aliases, and "domain/" for a registered
-- domain. This one key decides who gets a code. A row outlives its link, so that no other account can take over an
-- address that may be in print.
CREATE TABLE IF NOT EXISTS addresses (
    address  VARBINARY(767) NOT NULL PRIMARY KEY,
    owner_id BIGINT         NOT NULL,
    link_id  BIGINT         NULL
);

CREATE TABLE IF NOT EXISTS domains (
    id            BIGINT       NOT NULL PRIMARY KEY,
    name          VARCHAR(253) NOT NULL,
    root_url      TEXT         NULL,
    not_found_url TEXT         NULL,
    created_at    DATETIME(3)  NOT NULL,
    UNIQUE KEY domains_by_name (name)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- How much of a link's `max_clicks` is spent. Apart from `links`, so that visits never wait for an edit.
CREATE TABLE IF NOT EXISTS link_caps (
    link_id BIGINT NOT NULL PRIMARY KEY,
    used    BIGINT NOT NULL
);

-- Addresses that changed in a committed transaction, and that Redis may not have been told of.
CREATE TABLE IF NOT EXISTS cache_outbox (
    id         BIGINT      NOT NULL PRIMARY KEY,
    -- One to a line.
    addresses  MEDIUMTEXT  NOT NULL,
    created_at DATETIME(3) NOT NULL
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
