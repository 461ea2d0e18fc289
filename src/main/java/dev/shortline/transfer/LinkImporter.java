package dev.shortline.transfer;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortline.account.AccountSettings;
import dev.shortline.account.Passwords;
import dev.shortline.group.Access;
import dev.shortline.group.Groups;
import dev.shortline.group.Membership;
import dev.shortline.link.LinkCreator;
import dev.shortline.platform.Secrets;
import dev.shortline.platform.sql.Sql;
import dev.shortline.stats.EarlierClicks;
import dev.shortline.transfer.table.Layout;
import dev.shortline.transfer.table.Row;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts together the parts of a link import. */
@Singleton
final class LinkImporter {
    /** Hashes from another installation are taken up to this cost, or up to ours if that is higher. */
    private static final int USUAL_COST = 12;

    private final LinkImport.Services services;
    private final LinkFinisher.Services finishing;

    LinkImporter(
            LinkCreator creator,
            Sql sql,
            Access access,
            Groups groups,
            Passwords passwords,
            EarlierClicks earlier,
            ObjectMapper json,
            Secrets secrets,
            Clock clock,
            AccountSettings accounts) {
        byte[] codeKey = secrets.derive("imported-codes");
        this.services = new LinkImport.Services(
                creator,
                sql,
                access,
                json,
                text -> Secrets.hmacSha256(codeKey, text),
                Math.max(USUAL_COST, accounts.passwordCost()));
        this.finishing = new LinkFinisher.Services(creator, groups, passwords, earlier, clock);
    }

    /** With no group, each row may name its own. */
    Importer<LinkColumn> into(@Nullable Membership group) {
        return new Importer<>() {
            @Override
            public Layout<LinkColumn> layout() {
                return LinkColumn.LAYOUT;
            }

            @Override
            public List<LinkColumn> timeColumns() {
                return List.of(LinkColumn.CREATED_AT, LinkColumn.STARTS_AT, LinkColumn.EXPIRES_AT);
            }

            @Override
            public int keys(Row<LinkColumn> row) {
                return (int) Math.max(1, LinkRow.names(row).count());
            }

            @Override
            public int batchRows() {
                return 1_000;
            }

            @Override
            public Store<LinkColumn> start(Run run) {
                return new LinkImport(services, run, new LinkFinisher(finishing, run, group));
            }
        };
    }
}
