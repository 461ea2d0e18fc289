package dev.shortline.transfer;

import dev.shortline.transfer.table.Layout;
import java.util.List;

/** What Shortline, YOURLS and people call a click's columns. */
enum ClickColumn implements Layout.Column {
    CODE("code, short code, keyword, slug, short url, short link, link"),
    DOMAIN("domain"),
    TIME("time, click time, clicked at, timestamp, date time, date"),
    IP("ip, ip address, remote addr"),
    USER_AGENT("user agent, agent, ua"),
    REFERRER("referrer, referer"),
    LINK_ID("link id"),
    SOURCE("source beside link id"),
    BOT("bot");

    static final Layout<ClickColumn> LAYOUT =
            new Layout<>(List.of(values()), List.of(CODE, TIME), null, "id, click id");

    private final String headings;

    ClickColumn(String headings) {
        this.headings = headings;
    }

    @Override
    public String headings() {
        return headings;
    }
}
