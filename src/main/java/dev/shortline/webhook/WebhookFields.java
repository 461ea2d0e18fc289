package dev.shortline.webhook;

import dev.shortline.link.Destination;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Texts;
import java.util.List;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What a webhook's owner can write. */
record WebhookFields(
        String url,
        List<EventType> events,
        @Nullable String description,

        @Schema(description = "Only this group's links. Without it, those of every group that you may see.") @Nullable
        String groupId,

        @Nullable Boolean enabled) {

    WebhookFields checked() {
        Destination receiver = Destination.parse("url", Problem.require("url", url));
        if (!receiver.isWeb()) {
            throw Problem.invalid("url", "A webhook needs an http or https URL.");
        }
        if (Problem.require("events", events).isEmpty() || events.stream().anyMatch(Objects::isNull)) {
            throw Problem.invalid("events", "This must name one or more events, such as link.created.");
        }
        return new WebhookFields(
                receiver.url(),
                events,
                Texts.optional("description", description, 200),
                groupId,
                !Boolean.FALSE.equals(enabled));
    }
}
