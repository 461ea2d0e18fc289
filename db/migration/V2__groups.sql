CREATE TABLE IF NOT EXISTS link_groups (
    id         BIGINT       NOT NULL PRIMARY KEY,
    owner_id   BIGINT       NOT NULL,
    name       VARCHAR(100) NOT NULL,
    created_at DATETIME(3)  NOT NULL,
    KEY link_groups_by_owner (owner_id),
    CONSTRAINT link_groups_owner FOREIGN KEY (owner_id) REFERENCES accounts (id)
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;

-- Everyone who may see a group, its owner included, so that one look-up answers every access question.
CREATE TABLE IF NOT EXISTS group_members (
    account_id BIGINT      NOT NULL,
    group_id   BIGINT      NOT NULL,
    -- OWNER, EDITOR or VIEWER
    role       VARCHAR(16) NOT NULL,
    -- Where the group stands in this member's own list, lowest first.
    sort_key   BIGINT      NOT NULL,
    PRIMARY KEY (account_id, group_id),
    KEY group_members_by_group (group_id),
    CONSTRAINT group_members_account FOREIGN KEY (account_id) REFERENCES accounts (id),
    CONSTRAINT group_members_group FOREIGN KEY (group_id) REFERENCES link_groups (id) ON DELETE CASCADE
) DEFAULT CHARSET = utf8mb4 COLLATE = utf8mb4_bin;
