package dev.shortline.platform.sql;

import io.quarkus.runtime.annotations.RegisterForReflection;
import org.hibernate.dialect.MySQLDialect;

/** The SQL that both MySQL and MariaDB take, so that one build serves either: no "FOR UPDATE OF", no "FOR SHARE". */
@RegisterForReflection
public final class CommonDialect extends MySQLDialect {
    @Override
    protected boolean supportsAliasLocks() {
        return false;
    }

    @Override
    protected boolean supportsForShare() {
        return false;
    }
}
