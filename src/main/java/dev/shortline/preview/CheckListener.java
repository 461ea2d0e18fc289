package dev.shortline.preview;

import dev.shortline.link.Health;
import dev.shortline.link.Link;
import dev.shortline.platform.sql.SqlText;

/** Lets a higher package store something in the transaction that marks a link as broken, or as working again. */
public interface CheckListener {

    /** Appends statements, each starting with a semicolon. */
    void append(SqlText transaction, Link link, Health health);
}
