package dev.shortline.transfer;

import dev.shortline.platform.http.Texts;
import dev.shortline.transfer.table.Row;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a row says of its link's password. Whatever hints at one counts, so that no link loses its protection. */
record Protection(
        boolean wanted, @Nullable String password, @Nullable String hash) {
    private static final int LONGEST_PASSWORD = 200;
    private static final Pattern OWN_HASH = Pattern.compile("\\$2a\\$(\\d\\d)\\$[./A-Za-z0-9]{53}");
    private static final Pattern ANY_HASH = Pattern.compile("\\$(2.?|argon2.{1,2})\\$.{20,}");
    private static final int LOWEST_COST = 4;

    /** A hash of more than the highest cost would tie up the server at every visit. */
    static Protection of(Row<LinkColumn> row, int highestCost) {
        String typed = unlessNo(row.value(LinkColumn.PASSWORD));
        String hash = row.value(LinkColumn.PASSWORD_HASH);
        if (typed != null && !Row.isYes(typed) && !ANY_HASH.matcher(typed).matches()) {
            return new Protection(true, Texts.required("password", typed, LONGEST_PASSWORD), null);
        }
        boolean wanted = typed != null || hash != null || unlessNo(row.value(LinkColumn.HAS_PASSWORD)) != null;
        return new Protection(wanted, null, hash != null && isUsable(hash, highestCost) ? hash : null);
    }

    /** Whether the link had a password that the file does not give. */
    boolean isLost() {
        return wanted && password == null && hash == null;
    }

    private static boolean isUsable(String hash, int highestCost) {
        Matcher parts = OWN_HASH.matcher(hash);
        int cost = parts.matches() ? Integer.parseInt(parts.group(1)) : 0;
        return cost >= LOWEST_COST && cost <= highestCost;
    }

    private static @Nullable String unlessNo(@Nullable String cell) {
        return cell == null || Row.isNo(cell) ? null : cell;
    }
}
