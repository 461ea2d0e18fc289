package dev.shortline.qr;

import dev.shortline.account.Callers;
import dev.shortline.group.Right;
import dev.shortline.link.Link;
import dev.shortline.link.Links;
import dev.shortline.link.ShortUrls;
import dev.shortline.link.Urls;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.infrastructure.Infrastructure;
import io.smallrye.mutiny.unchecked.Unchecked;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import java.io.IOException;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/api/v1/links/{id}/qr")
@Tag(name = "Links")
public class QrResource {
    private static final String SVG = "image/svg+xml";
    private static final String PNG = "image/png";

    private final Callers callers;
    private final Links links;
    private final ShortUrls shortUrls;

    QrResource(Callers callers, Links links, ShortUrls shortUrls) {
        this.callers = callers;
        this.links = links;
        this.shortUrls = shortUrls;
    }

    @GET
    @Operation(summary = "Draw a link's QR code", description = "Scans count under the source `qr`.")
    @APIResponse(
            responseCode = "200",
            description = "The image",
            content = {@Content(mediaType = SVG), @Content(mediaType = PNG)})
    public Uni<RestResponse<byte[]>> drawQrCode(@RestPath String id, @BeanParam QrOptions options) {
        return links.require(callers.current(), id, Right.VIEW)
                .emitOn(Infrastructure.getDefaultWorkerPool())
                .map(Unchecked.function(link -> image(link, options)));
    }

    /** Percent-encoded, since scanners disagree on the character set of anything but ASCII. */
    private RestResponse<byte[]> image(Link link, QrOptions options) throws IOException {
        QrCode code = options.draw(Urls.encode(shortUrls.of(link.names())) + "?qr");
        return options.isPng() ? RestResponse.ok(Png.of(code), PNG) : RestResponse.ok(Svg.of(code), SVG);
    }
}
