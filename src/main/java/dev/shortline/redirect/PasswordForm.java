package dev.shortline.redirect;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the one field of the password form, holding no more of the body than a password can need. */
final class PasswordForm {
    private static final int MOST_BYTES = 4_096;
    private static final int SECONDS_FOR_THE_BODY = 20;

    private PasswordForm() {}

    static void read(HttpServerRequest request, Consumer<@Nullable String> then) {
        Buffer body = Buffer.buffer();
        request.handler(chunk -> body.appendBuffer(chunk, 0, Math.min(chunk.length(), MOST_BYTES - body.length())))
                .end()
                .timeout(SECONDS_FOR_THE_BODY, TimeUnit.SECONDS)
                .onSuccess(end -> then.accept(Query.parse(body.toString()).first("password")))
                .onFailure(tooSlow -> request.connection().close());
        request.resume();
    }
}
