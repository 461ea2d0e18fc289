package dev.shortline.webhook;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.account.Caller;
import dev.shortline.group.Access;
import dev.shortline.group.Right;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.ETags;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;
import org.jspecify.annotations.Nullable;

/** An account's webhooks. Nobody else sees them, admins included. */
@Singleton
final class Webhooks {
    private static final String OWN = "SELECT * FROM webhooks WHERE id = ? AND account_id = ?";
    private static final String INSERT_BLANK = """
            INSERT INTO webhooks (id, account_id, url, events, enabled, created_at, leased_until, paused_until)
            VALUES (?, ?, '', 0, FALSE, ?, created_at, created_at)""";

    private final Sql sql;
    private final Access access;
    private final MergePatch patches;
    private final WebhookSettings settings;
    private final Ids ids;
    private final Clock clock;
    private final Audience audience;

    Webhooks(
            Sql sql,
            Access access,
            MergePatch patches,
            WebhookSettings settings,
            Ids ids,
            Clock clock,
            Audience audience) {
        this.sql = sql;
        this.access = access;
        this.patches = patches;
        this.settings = settings;
        this.ids = ids;
        this.clock = clock;
        this.audience = audience;
    }

    Uni<Webhook> require(Caller caller, String id) {
        return sql.first(Webhook::read, OWN, Ids.parse(id).orElseThrow(Webhooks::missing), caller.accountId())
                .map(found -> found.orElseThrow(Webhooks::missing));
    }

    Uni<Page<Webhook>> list(Caller caller, Paging paging) {
        return sql.list(
                        Webhook::read,
                        "SELECT * FROM webhooks WHERE account_id = ? AND id > ? ORDER BY id LIMIT ?",
                        caller.accountId(),
                        paging.afterKey(0),
                        paging.limit() + 1)
                .map(rows -> Page.of(rows, paging.limit(), webhook -> Cursor.of(webhook.id())));
    }

    Uni<Webhook> create(Caller caller, WebhookFields wanted) {
        WebhookFields fields = wanted.checked();
        long id = ids.next();
        return requireGroup(caller, fields.groupId())
                .chain(() -> sql.transaction(tx -> requireRoom(tx, caller).chain(() -> insert(tx, id, caller, fields))))
                .call(audience::catchUp)
                .chain(() -> require(caller, Long.toString(id)));
    }

    /** Also ends a pause, since the change may have been the repair. */
    Uni<Webhook> change(Caller caller, Webhook before, JsonNode patch, @Nullable String ifMatch) {
        String groupId = patched(before, patch, ifMatch).groupId();
        return requireGroup(caller, patch.has("groupId") ? groupId : null)
                .chain(() -> sql.transaction(tx -> tx.first(
                                Webhook::read, OWN + " FOR UPDATE", before.id(), caller.accountId())
                        .map(locked -> patched(locked.orElseThrow(Webhooks::missing), patch, ifMatch))
                        .chain(fields -> update(tx, before.id(), fields))))
                .call(audience::catchUp)
                .chain(() -> require(caller, Long.toString(before.id())));
    }

    Uni<Webhook> changeKey(Caller caller, Webhook webhook) {
        return sql.update(
                        "UPDATE webhooks SET key_version = key_version + 1, key_changed_at = ? WHERE id = ?",
                        clock.instant(),
                        webhook.id())
                .chain(() -> require(caller, Long.toString(webhook.id())));
    }

    /** Its deliveries, which may be many, are left to {@link Upkeep}. */
    Uni<Void> delete(Webhook webhook) {
        return sql.update("DELETE FROM webhooks WHERE id = ?", webhook.id()).replaceWithVoid();
    }

    private WebhookFields patched(Webhook webhook, JsonNode patch, @Nullable String ifMatch) {
        ETags.requireMatch(ifMatch, webhook.fields());
        return patches.apply(patch, webhook.fields(), WebhookFields.class).checked();
    }

    private Uni<?> requireGroup(Caller caller, @Nullable String groupId) {
        return groupId == null ? Uni.createFrom().voidItem() : access.require(caller, groupId, Right.VIEW);
    }

    /** The account's row is the lock that keeps parallel requests from passing the limit together. */
    private Uni<?> requireRoom(Statements tx, Caller caller) {
        return tx.run("SELECT id FROM accounts WHERE id = ? FOR UPDATE", caller.accountId())
                .chain(() -> tx.run("SELECT id FROM webhooks WHERE account_id = ?", caller.accountId()))
                .invoke(existing -> {
                    if (existing.size() >= settings.limit()) {
                        throw Problem.of(
                                409,
                                "limit-reached",
                                "An account may have " + settings.limit() + " webhooks (SHORTLINE_WEBHOOK_LIMIT).");
                    }
                });
    }

    private Uni<?> insert(Statements tx, long id, Caller caller, WebhookFields fields) {
        return tx.update(INSERT_BLANK, id, caller.accountId(), clock.instant()).chain(() -> update(tx, id, fields));
    }

    private static Uni<Integer> update(Statements tx, long id, WebhookFields fields) {
        return tx.update(
                """
                UPDATE webhooks SET url = ?, events = ?, description = ?, group_id = ?, enabled = ?,
                    paused_until = created_at
                WHERE id = ?""",
                fields.url(),
                EventType.bits(fields.events()),
                fields.description(),
                fields.groupId() == null ? null : Long.valueOf(fields.groupId()),
                fields.enabled(),
                id);
    }

    private static Problem missing() {
        return Problem.notFound("webhook");
    }
}
