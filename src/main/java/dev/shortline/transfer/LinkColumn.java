package dev.shortline.transfer;

import dev.shortline.transfer.table.Layout;
import java.util.List;

/** The one table of what Shortline, Bitly, Shlink, YOURLS, Kutt, Dub and people call a link's columns. */
enum LinkColumn implements Layout.Column {
    /** "Link" is Bitly's word for the short one, so it is the destination only where nothing else is. */
    URL("""
            destination url, long url, original url, target url, target, destination, long link,
            original link, redirect url, 原始链接, 长链接, url, urls, link, links"""),
    CODE("""
            code, short code, keyword, slug, back-half, custom code, custom slug, slashtag, key beside domain,
            address beside target, source beside target, 短码"""),
    SHORT_URL("short url, short link, bitlink, shortened url, shortened link, link, 短链接"),
    CUSTOM("custom link, custom links, custom bitlink, custom bitlinks"),
    ALIASES("aliases, alias"),
    DOMAIN("domain, short domain"),
    GROUP("group, folder, 分组"),
    TITLE("title, name, 标题"),
    NOTES("notes, note, comments, comment, description, 描述, 备注"),
    TAGS("tags, tag, labels, 标签"),
    ICON_URL("icon url"),
    CREATED_AT("created at, date created, created, created date, creation date, created on, timestamp, date, 创建时间"),
    CLICKS(
            "clicks, total clicks, click count, visits, visit count, visits count, visitsSummary.total, hits, engagements"),
    ENABLED("enabled, active"),
    BANNED("banned, disabled"),
    STATUS("status, state"),
    ARCHIVED("archived"),
    STARTS_AT("starts at, valid since, meta.validSince"),
    EXPIRES_AT("expires at, expire in, expires, expiry, expiry date, expiration date, valid until, meta.validUntil"),
    MAX_CLICKS("max clicks, max visits, meta.maxVisits"),
    USED_CLICKS("used clicks"),
    FALLBACK_URL("fallback url, expired url"),
    PASSWORD("password"),
    HAS_PASSWORD("has password, password protected, password enabled at"),
    PASSWORD_HASH("password hash"),
    FORWARD_QUERY("forward query"),
    REDIRECT_STATUS("redirect status"),
    MONITORED("monitored"),
    SOCIAL_CARD("social card"),
    RULES("rules");

    static final Layout<LinkColumn> LAYOUT = new Layout<>(List.of(values()), List.of(URL), URL, "id, updated at, ip");

    private final String headings;

    LinkColumn(String headings) {
        this.headings = headings;
    }

    @Override
    public String headings() {
        return headings;
    }
}
