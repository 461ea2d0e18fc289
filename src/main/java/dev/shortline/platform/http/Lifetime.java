package dev.shortline.platform.http;

import dev.shortline.platform.Errands;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.impl.ContextInternal;
import io.vertx.ext.web.RoutingContext;

/**
 * How long an API request takes up room: until it is answered or, if its client leaves first, until its {@link Errands}
 * are done. Otherwise clients that hang up could queue more work than any that wait.
 */
public record Lifetime(RoutingContext http, Future<Void> end) {

    /** Call this on the request's event loop, before any work is started for it. */
    public static Lifetime begin(RoutingContext http) {
        // The end of a request whose client has left already would never be reported.
        if (http.response().closed()) {
            return new Lifetime(http, Future.succeededFuture());
        }
        Errands errands = Errands.begin();
        Promise<Void> end = ContextInternal.current().promise();
        http.addEndHandler(answer -> {
            if (answer.succeeded()) {
                end.complete();
            } else {
                errands.done().onComplete(end);
            }
        });
        Exchange.of(http.request()).holdFor(end.future());
        return new Lifetime(http, end.future());
    }

    void atEnd(Runnable action) {
        end.onComplete(ended -> action.run());
    }
}
