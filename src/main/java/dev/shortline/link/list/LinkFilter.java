package dev.shortline.link.list;

import jakarta.ws.rs.QueryParam;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** Which of a caller's links are wanted, as the request says it. Take it as a {@code @BeanParam}. */
public record LinkFilter(
        @QueryParam("groupId") @Parameter(description = "Every group that you can see when left out") @Nullable
        String groupId,

        @QueryParam("tag") @Parameter(description = "A link must have all that are given")
        List<String> tags,

        @QueryParam("q")
        @Parameter(description = "Words that are all in the code, aliases, title or destination; or a short URL")
        @Nullable
        String search,

        @QueryParam("state")
        @Parameter(
                description = "All outside the bin when left out",
                schema =
                        @Schema(
                                enumeration = {
                                    "active",
                                    "scheduled",
                                    "expired",
                                    "used-up",
                                    "disabled",
                                    "taken-down",
                                    "recycled",
                                    "broken"
                                }))
        @Nullable
        String state) {}
