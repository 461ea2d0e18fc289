package dev.shortline.account;

import java.time.ZoneId;

/**
 * The account behind an API request, as MySQL knew it when the request arrived.
 *
 * @param readOnly whether the request came with an API key that may not write
 * @param zone the account's time zone, which decides what "today" is
 * @param defaultGroupId a group that the account owns and that cannot be deleted
 */
public record Caller(
        long accountId, String username, boolean admin, boolean readOnly, ZoneId zone, long defaultGroupId) {}
