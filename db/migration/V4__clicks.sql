-- Times here are milliseconds since the epoch, and a quarter is a quarter-hour since the epoch.
-- A checksum is the XOR of the ids of some clicks: it tells whether two sets of clicks are the same.

-- Every text that clicks refer to (cities, browsers, referrers, destinations), stored once.
CREATE TABLE IF NOT EXISTS click_terms (
    id     INT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
    digest BINARY(32) NOT NULL,
    term   MEDIUMTEXT NOT NULL,
    UNIQUE KEY click_terms_by_digest (digest)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- The id comes from the click's batch and its place there, so the primary key refuses a second delivery.
-- The application splits monthly partitions off `later`.
CREATE TABLE IF NOT EXISTS clicks (
    link_id BIGINT        NOT NULL,
    time    BIGINT        NOT NULL,
    id      BIGINT        NOT NULL,
    visitor BIGINT        NOT NULL,
    -- Flags, address and term ids, packed as StoredClick describes. The lowest bit of the first byte marks a bot.
    facts   VARBINARY(80) NOT NULL,
    PRIMARY KEY (link_id, time, id)
) PARTITION BY RANGE (time) (PARTITION later VALUES LESS THAN MAXVALUE);

-- Whoever changes a link's counts locks its row here first, and takes the link's group from it.
CREATE TABLE IF NOT EXISTS link_totals (
    link_id  BIGINT NOT NULL PRIMARY KEY,
    -- 0 once the link is purged
    group_id BIGINT NOT NULL,
    clicks   BIGINT NOT NULL DEFAULT 0,
    -- Clicks that an imported link had elsewhere
    earlier  BIGINT NOT NULL DEFAULT 0,
    version  BIGINT NOT NULL DEFAULT 0,
    -- When summaries and figures next need work
    due_at   BIGINT NULL,
    KEY link_totals_by_group (group_id),
    KEY link_totals_by_due (due_at)
);

CREATE TABLE IF NOT EXISTS link_counts (
    link_id  BIGINT             NOT NULL,
    quarter  MEDIUMINT UNSIGNED NOT NULL,
    group_id BIGINT             NOT NULL,
    clicks   INT                NOT NULL,
    bots     INT                NOT NULL,
    checksum BIGINT             NOT NULL,
    PRIMARY KEY (link_id, quarter),
    -- Leads from a group to its clicks, past the links that had none at that time.
    KEY link_counts_by_group (group_id, quarter)
) PARTITION BY RANGE (quarter) (PARTITION later VALUES LESS THAN MAXVALUE);

CREATE TABLE IF NOT EXISTS group_totals (
    group_id BIGINT NOT NULL PRIMARY KEY,
    clicks   BIGINT NOT NULL,
    version  BIGINT NOT NULL DEFAULT 0,
    due_at   BIGINT NULL,
    KEY group_totals_by_due (due_at)
);

CREATE TABLE IF NOT EXISTS group_counts (
    group_id BIGINT             NOT NULL,
    quarter  MEDIUMINT UNSIGNED NOT NULL,
    clicks   INT                NOT NULL,
    bots     INT                NOT NULL,
    checksum BIGINT             NOT NULL,
    -- No click of this quarter is later.
    newest   BIGINT             NOT NULL,
    PRIMARY KEY (group_id, quarter)
) PARTITION BY RANGE (quarter) (PARTITION later VALUES LESS THAN MAXVALUE);

-- A cache: a row is believed only while its checksum equals that of the counts, and may be deleted at any time.
CREATE TABLE IF NOT EXISTS summaries (
    -- 0 for a link, 1 for a group
    kind       TINYINT    NOT NULL,
    scope_id   BIGINT     NOT NULL,
    -- The span's length and first quarter
    quarters   SMALLINT   NOT NULL,
    quarter    INT        NOT NULL,
    -- Clicks before this time are in. It is the span's end, unless the span was still running.
    cut        BIGINT     NOT NULL,
    clicks     BIGINT     NOT NULL,
    bots       BIGINT     NOT NULL,
    checksum   BIGINT     NOT NULL,
    audience   MEDIUMBLOB NOT NULL,
    breakdowns MEDIUMBLOB NULL,
    PRIMARY KEY (kind, scope_id, quarters, quarter),
    -- Tells what is stored without reading it.
    KEY summaries_by_content (kind, scope_id, checksum, clicks, bots)
);

-- What lists are sorted by. It is written in the background, so that storing a click pays for none of these indexes.
CREATE TABLE IF NOT EXISTS link_figures (
    link_id        BIGINT NOT NULL PRIMARY KEY,
    group_id       BIGINT NOT NULL,
    -- The version of link_totals that this row was made from
    version        BIGINT NOT NULL,
    total_clicks   BIGINT NOT NULL,
    total_visitors BIGINT NOT NULL,
    total_ips      BIGINT NOT NULL,
    -- Today in the time zone of the group's owner
    today_clicks   BIGINT NOT NULL,
    today_visitors BIGINT NOT NULL,
    today_ips      BIGINT NOT NULL,
    KEY by_total_clicks (group_id, total_clicks),
    KEY by_total_visitors (group_id, total_visitors),
    KEY by_total_ips (group_id, total_ips),
    KEY by_today_clicks (group_id, today_clicks),
    KEY by_today_visitors (group_id, today_visitors),
    KEY by_today_ips (group_id, today_ips)
);
