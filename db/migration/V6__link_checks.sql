-- One row for each monitored link whose destination is a web page.
CREATE TABLE IF NOT EXISTS link_checks (
    link_id    BIGINT       NOT NULL PRIMARY KEY,
    -- Of the URL that the results are about.
    url_hash   BIGINT       NOT NULL,
    host       VARCHAR(255) NOT NULL,
    due_at     DATETIME(3)  NOT NULL,
    -- In a row.
    failures   INT          NOT NULL DEFAULT 0,
    broken     BOOLEAN      NOT NULL DEFAULT FALSE,
    checked_at DATETIME(3)  NULL,
    status     INT          NULL,
    detail     VARCHAR(300) NULL,
    KEY link_checks_by_time (due_at, host),
    KEY link_checks_by_host (host, due_at),
    KEY link_checks_broken (broken),
    CONSTRAINT link_checks_link FOREIGN KEY (link_id) REFERENCES links (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
