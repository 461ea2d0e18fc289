package dev.shortline.platform.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import dev.shortline.platform.Unavailable;
import dev.shortline.platform.sql.SqlErrors;
import io.quarkus.logging.Log;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.Json;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Answers every failure of the API as a problem. */
public final class Problems {
    @ServerExceptionMapper
    Response respond(Throwable failure) {
        Problem problem = explain(failure);
        Response.ResponseBuilder response = Response.status(problem.details().status());
        headers(problem).forEach(response::header);
        return response.entity(problem.details()).build();
    }

    /** Quarkus has a mapper of its own for this type, which would be the closer match. */
    @ServerExceptionMapper
    Response respondToMismatch(MismatchedInputException failure) {
        return respond(failure);
    }

    /** For handlers that run before the REST layer. */
    public static void send(HttpServerResponse response, Throwable failure) {
        Problem problem = explain(failure);
        headers(problem).forEach(response::putHeader);
        response.setStatusCode(problem.details().status()).end(Json.encodeToBuffer(problem.details()));
    }

    /** What the caller is told. A failure that nobody expected is logged, and its details are kept back. */
    public static Problem explain(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof Problem problem) {
                return problem;
            } else if (cause instanceof Unavailable) {
                return Problem.unavailable(cause.getMessage() + " Try again shortly.");
            } else if (cause instanceof JsonProcessingException json) {
                return JsonProblems.explain(json);
            }
        }
        if (failure instanceof WebApplicationException refusal) {
            return explain(refusal);
        } else if (SqlErrors.isOutage(failure) || SqlErrors.isDeadlock(failure)) {
            // A broken connection, which may be the caller's own, or a deadlock that retries did not clear.
            Log.warnf("A request was cut short: %s", failure.toString());
            return Problem.unavailable("The request could not be completed. Try again shortly.");
        }
        Log.error("A request failed", failure);
        return Problem.of(500, "internal", "The server failed. Its log has the cause.");
    }

    /** JAX-RS answers 404 to a parameter that it cannot convert; to the caller that is bad input. */
    private static Problem explain(WebApplicationException refusal) {
        int status = refusal.getResponse().getStatus();
        return status == 404 && refusal.getCause() != null
                ? Problem.malformed(
                        "A parameter has the wrong form: " + refusal.getCause().getMessage())
                : Problem.ofStatus(status);
    }

    private static Map<String, String> headers(Problem problem) {
        Map<String, String> headers = new HashMap<>(Map.of("Content-Type", "application/problem+json"));
        Duration wait = problem.retryAfter();
        if (wait != null) {
            headers.put(
                    "Retry-After",
                    Long.toString(Math.max(1, wait.plusMillis(999).toSeconds())));
        }
        if (problem.details().status() == 401) {
            headers.put("WWW-Authenticate", "Bearer");
        }
        return headers;
    }
}
