package dev.shortline.transfer;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortline.link.LinkDraft;
import dev.shortline.link.Rule;
import dev.shortline.link.SocialCard;
import dev.shortline.platform.http.Problem;
import dev.shortline.transfer.table.Row;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a row says of its link. Making one fails with a {@link Problem} if a cell cannot be read. */
final class LinkRow {
    private static final Set<String> STOPPED =
            Set.of("disabled", "inactive", "deactivated", "blocked", "banned", "deleted", "recycled", "taken-down");

    /** Elsewhere these only leave a link out of lists. It still redirects, and so it must here. */
    private static final Set<String> PUT_AWAY = Set.of("archived", "hidden");

    final Row<LinkColumn> row;
    final Protection protection;
    final @Nullable Instant createdAt;
    final long clicks;
    final long usedClicks;

    /** Due once the link is created. */
    final List<String> warnings = new ArrayList<>();

    private final Importer.Run run;
    private final ObjectMapper json;
    private final List<ShortName> names;
    private final String domain;

    LinkRow(Row<LinkColumn> row, Importer.Run run, ObjectMapper json, int highestCost) {
        row.requireAligned();
        this.row = row;
        this.run = run;
        this.json = json;
        this.protection = Protection.of(row, highestCost);
        this.createdAt = row.time(LinkColumn.CREATED_AT, run.times());
        this.clicks = Objects.requireNonNullElse(row.whole(LinkColumn.CLICKS), 0L);
        this.usedClicks = Objects.requireNonNullElse(row.whole(LinkColumn.USED_CLICKS), clicks);
        this.names = names(row).map(ShortName::parse).toList();
        this.domain = run.domains().of(host(), warnings::add);
        if (protection.isLost()) {
            warnings.add("The file says that a link has a password, but not which. Such links are disabled:"
                    + " give each a new password, then enable it.");
        }
    }

    /** The code first, then the aliases. A custom link is the one that its owner has handed out. */
    static Stream<String> names(Row<LinkColumn> row) {
        String code = row.text(LinkColumn.CODE);
        String own = code != null ? code : row.value(LinkColumn.SHORT_URL);
        Stream<String> custom =
                row.value(LinkColumn.CUSTOM) == null ? Stream.of() : row.list(LinkColumn.CUSTOM).stream();
        return Stream.of(custom, Stream.ofNullable(own), row.list(LinkColumn.ALIASES).stream())
                .flatMap(cells -> cells);
    }

    /** Shlink writes DEFAULT for its own default domain, which only the short URL names. */
    private @Nullable String host() {
        String column = row.value(LinkColumn.DOMAIN);
        String shortUrl = row.value(LinkColumn.SHORT_URL);
        if (hasCode() && names.getFirst().host() != null) {
            return names.getFirst().host();
        } else if (column != null && !column.equalsIgnoreCase("default")) {
            return column;
        }
        return shortUrl == null ? null : ShortName.parse(shortUrl).host();
    }

    boolean hasCode() {
        return !names.isEmpty();
    }

    /** All that makes this row's link the one that it is. */
    String identity() {
        StringBuilder identity = new StringBuilder();
        for (LinkColumn column : LinkColumn.values()) {
            String cell = row.text(column);
            if (cell != null && column != LinkColumn.CLICKS && column != LinkColumn.CREATED_AT) {
                identity.append(column).append('\0').append(cell).append('\0');
            }
        }
        return identity.toString();
    }

    /** Without its group and password, which are settled only for a link that is going to be stored. */
    LinkDraft draft(@Nullable String drawnCode) {
        Long status = row.whole(LinkColumn.REDIRECT_STATUS);
        Rule[] rules = structure(LinkColumn.RULES, Rule[].class);
        return new LinkDraft(
                row.value(LinkColumn.URL),
                hasCode() ? names.getFirst().code() : drawnCode,
                domain,
                names.stream().skip(1).map(this::alias).toList(),
                null,
                row.text(LinkColumn.TITLE),
                row.text(LinkColumn.NOTES),
                row.value(LinkColumn.ICON_URL),
                tags(),
                isEnabled(),
                row.time(LinkColumn.STARTS_AT, run.times()),
                row.time(LinkColumn.EXPIRES_AT, run.times()),
                row.whole(LinkColumn.MAX_CLICKS),
                row.value(LinkColumn.FALLBACK_URL),
                null,
                row.flag(LinkColumn.FORWARD_QUERY),
                status == null ? null : (int) Math.min(status, Integer.MAX_VALUE),
                rules == null ? null : Arrays.asList(rules),
                structure(LinkColumn.SOCIAL_CARD, SocialCard.class),
                row.flag(LinkColumn.MONITORED));
    }

    /** An alias whose own domain is not ours follows its link. */
    private String alias(ShortName name) {
        return Stream.ofNullable(name.host())
                .flatMap(host -> run.domains().registered(host).stream())
                .filter(other -> !other.equals(domain))
                .map(other -> run.domains().host(other) + "/" + name.code())
                .findAny()
                .orElse(name.code());
    }

    private List<String> tags() {
        List<String> tags = new ArrayList<>(row.list(LinkColumn.TAGS));
        if (PUT_AWAY.contains(status()) || Boolean.TRUE.equals(row.flag(LinkColumn.ARCHIVED))) {
            tags.add("archived");
        }
        return tags;
    }

    private boolean isEnabled() {
        return !Boolean.FALSE.equals(row.flag(LinkColumn.ENABLED))
                && !Boolean.TRUE.equals(row.flag(LinkColumn.BANNED))
                && !STOPPED.contains(status())
                && !protection.isLost();
    }

    private String status() {
        return Objects.requireNonNullElse(row.text(LinkColumn.STATUS), "").toLowerCase(Locale.ROOT);
    }

    private <T> @Nullable T structure(LinkColumn column, Class<T> type) {
        String cell = row.value(column);
        try {
            return cell == null ? null : json.readValue(cell, type);
        } catch (JsonProcessingException unreadable) {
            throw row.unreadable(column, "is not the JSON that the API takes for this field.");
        }
    }
}
