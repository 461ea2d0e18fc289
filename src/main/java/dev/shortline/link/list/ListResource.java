package dev.shortline.link.list;

import dev.shortline.account.Caller;
import dev.shortline.account.Callers;
import dev.shortline.group.Right;
import dev.shortline.link.LinkView;
import dev.shortline.link.LinkViews;
import dev.shortline.link.Links;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/links")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Links")
public class ListResource {
    private final Callers callers;
    private final Links links;
    private final LinkList list;
    private final LinkViews views;

    ListResource(Callers callers, Links links, LinkList list, LinkViews views) {
        this.callers = callers;
        this.links = links;
        this.list = list;
        this.views = views;
    }

    @GET
    @Operation(summary = "List, search and sort links")
    public Uni<Page<LinkView>> listLinks(
            @BeanParam LinkFilter filter,
            @RestQuery
                    @Parameter(
                            description = "Newest first when left out; by a figure, the highest first",
                            schema =
                                    @Schema(
                                            enumeration = {
                                                "newest",
                                                "oldest",
                                                "total-clicks",
                                                "total-visitors",
                                                "total-ips",
                                                "today-clicks",
                                                "today-visitors",
                                                "today-ips"
                                            }))
                    @Nullable
                    String sort,
            @BeanParam Paging paging) {
        Caller caller = callers.current();
        return list.page(caller, filter, sort, paging)
                .chain(page -> views.of(page.items(), caller.zone()).map(items -> new Page<>(items, page.next())));
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read a link, with its figures")
    public Uni<RestResponse<LinkView>> getLink(@RestPath String id) {
        Caller caller = callers.current();
        return links.require(caller, id, Right.VIEW).chain(link -> views.answer(link, caller.zone()));
    }
}
