package dev.shortline.link.edit;

import dev.shortline.link.Link;
import dev.shortline.link.Links;
import dev.shortline.platform.http.Problem;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What became of one link: it is as given here, or was left as it was for this reason. */
record Outcome(@Nullable Link link, @Nullable Problem problem) {
    static final Outcome MISSING = new Outcome(null, Links.missing());

    Link orThrow() {
        if (problem != null) {
            throw problem;
        }
        return Objects.requireNonNull(link);
    }
}
