package dev.shortline.preview;

import dev.shortline.link.Destination;
import dev.shortline.platform.Futures;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.outbound.Limits;
import dev.shortline.platform.outbound.NoAnswer;
import dev.shortline.platform.outbound.Outbound;
import dev.shortline.platform.outbound.OutboundClient;
import dev.shortline.platform.outbound.Reply;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.http.HttpHeaders;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Objects;

/** Fetches pages and reads their title and icon. */
@Singleton
final class Previews {
    private static final int PAGE_BYTES = 1 << 20;
    private static final Limits LIMITS = new Limits(24, 8, Duration.ofSeconds(5), PAGE_BYTES, 5);

    private final OutboundClient client;

    /** One thread, so that parsing takes neither the event loop nor more than one core. */
    private final WorkerExecutor parser;

    Previews(Outbound outbound, Vertx vertx) {
        this.client = outbound.open(LIMITS);
        this.parser = vertx.createSharedWorkerExecutor("previews", 1);
    }

    Uni<Preview> of(long accountId, Destination page) {
        if (!page.isWeb()) {
            return Uni.createFrom().item(Preview.unreadable("Only http and https URLs have a preview."));
        }
        return client.get(accountId, page.url(), this::read)
                .onFailure(NoAnswer.class)
                .recoverWithUni(Previews::explain);
    }

    private Uni<Preview> read(Reply reply) {
        if (!reply.isSuccess()) {
            return Uni.createFrom().item(Preview.unreadable("The page answered with status " + reply.status() + "."));
        }
        String type = Objects.requireNonNullElse(reply.headers().get(HttpHeaders.CONTENT_TYPE), "text/html");
        return Futures.uni(
                () -> parser.executeBlocking(() -> PageHead.read(reply.url(), type, reply.content(PAGE_BYTES)), false));
    }

    private static Uni<Preview> explain(NoAnswer failure) {
        return failure.reason() == NoAnswer.Reason.FORBIDDEN
                ? Uni.createFrom().failure(Problem.invalid("url", failure.detail()))
                : Uni.createFrom().item(Preview.unreadable(failure.detail()));
    }
}
