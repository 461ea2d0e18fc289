CREATE TABLE IF NOT EXISTS webhooks (
    id             BIGINT       NOT NULL PRIMARY KEY,
    account_id     BIGINT       NOT NULL,
    url            TEXT         NOT NULL,
    description    VARCHAR(200) NULL,
    -- NULL for every group that the account may see. No foreign key: a webhook outlives its group, and hears nothing.
    group_id       BIGINT       NULL,
    -- One bit for each type of event.
    events         INT          NOT NULL,
    enabled        BOOLEAN      NOT NULL,
    -- The signing key derives from the deployment's secret, the id and this count, and is never stored.
    key_version    INT          NOT NULL DEFAULT 1,
    key_changed_at DATETIME(3)  NULL,
    created_at     DATETIME(3)  NOT NULL,
    -- Until then, one replica is sending to it.
    leased_until   DATETIME(3)  NOT NULL,
    -- The waves in a row that found the receiver down, and how long it is left alone for that.
    down_waves     INT          NOT NULL DEFAULT 0,
    paused_until   DATETIME(3)  NOT NULL,
    failing_since  DATETIME(3)  NULL,
    -- While its backlog is over the limit, no new event is stored for it.
    overflowing    BOOLEAN      NOT NULL DEFAULT FALSE,
    overflowed_at  DATETIME(3)  NULL,
    KEY webhooks_by_account (account_id),
    CONSTRAINT webhooks_account FOREIGN KEY (account_id) REFERENCES accounts (id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Both the queue and the log. No foreign key, so that storing an event never waits for a webhook's row.
CREATE TABLE IF NOT EXISTS webhook_deliveries (
    webhook_id   BIGINT       NOT NULL,
    -- The event's id, the same for every webhook that hears of it.
    id           BIGINT       NOT NULL,
    group_id     BIGINT       NULL,
    type         VARCHAR(32)  NOT NULL,
    payload      MEDIUMBLOB   NOT NULL,
    size         INT          NOT NULL,
    -- pending, delivered or failed
    state        VARCHAR(16)  NOT NULL,
    -- The next attempt while it is pending, and then its end.
    due_at       DATETIME(3)  NOT NULL,
    attempts     INT          NOT NULL DEFAULT 0,
    attempted_at DATETIME(3)  NULL,
    status       INT          NULL,
    detail       VARCHAR(300) NULL,
    created_at   DATETIME(3)  NOT NULL,
    PRIMARY KEY (webhook_id, id),
    KEY webhook_deliveries_by_state (state, webhook_id, due_at, id, size)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
