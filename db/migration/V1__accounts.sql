CREATE TABLE IF NOT EXISTS accounts (
    id               BIGINT       NOT NULL PRIMARY KEY,
    username         VARCHAR(64)  NOT NULL,
    -- The name as it is compared. Its unique index decides who gets a name.
    folded_username  VARCHAR(128) NOT NULL,
    password_hash    VARCHAR(60)  NOT NULL,
    display_name     VARCHAR(100) NULL,
    time_zone        VARCHAR(64)  NOT NULL,
    is_admin         BOOLEAN      NOT NULL,
    enabled          BOOLEAN      NOT NULL,
    default_group_id BIGINT       NOT NULL,
    created_at       DATETIME(3)  NOT NULL,
    UNIQUE KEY accounts_by_username (folded_username)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Sign-in tokens and API keys. A bearer token is good only while its row is here, so deleting the row revokes it.
CREATE TABLE IF NOT EXISTS credentials (
    id         BIGINT       NOT NULL PRIMARY KEY,
    -- SHA-256 of the token. The token itself is never stored.
    digest     BINARY(32)   NOT NULL,
    account_id BIGINT       NOT NULL,
    kind       VARCHAR(16)  NOT NULL,
    name       VARCHAR(100) NOT NULL,
    -- The last characters of an API key, by which its owner recognises it.
    hint       VARCHAR(8)   NOT NULL,
    read_only  BOOLEAN      NOT NULL,
    created_at DATETIME(3)  NOT NULL,
    expires_at DATETIME(3)  NULL,
    UNIQUE KEY credentials_by_digest (digest),
    KEY credentials_by_account (account_id, kind),
    CONSTRAINT credentials_account FOREIGN KEY (account_id) REFERENCES accounts (id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
