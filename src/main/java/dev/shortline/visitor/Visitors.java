package dev.shortline.visitor;

import static dev.shortline.visitor.Traits.clamp;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.dynatrace.hash4j.hashing.Hasher64;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.shortline.platform.Secrets;
import dev.shortline.platform.http.Exchange;
import dev.shortline.visitor.Visitor.Cookie;
import io.netty.util.AsciiString;
import io.quarkus.runtime.Startup;
import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;

/** Reads who is asking from a request. This runs on every redirect, so it copies headers and interprets none. */
@Startup
@Singleton
public final class Visitors {
    private static final int MAX_AGENT = 512;
    private static final int MAX_REFERRER = 300;
    private static final int MAX_LANGUAGES = 128;

    private static final AsciiString FORWARDED_FOR = AsciiString.cached("x-forwarded-for");
    private static final AsciiString DO_NOT_TRACK = AsciiString.cached("dnt");
    private static final AsciiString PRIVACY_CONTROL = AsciiString.cached("sec-gpc");
    private static final AsciiString ACCEPT_LANGUAGE = AsciiString.cached("accept-language");
    private static final Hasher64 AGENT_HASH = Hashing.komihash5_0();

    private final TrustedProxies proxies;
    private final boolean cookies;
    private final KeyedHash ids;

    @Inject
    Visitors(VisitorSettings settings, Secrets secrets) {
        this(settings.trustedProxies().orElse(List.of()), settings.visitorCookie(), secrets.derive("visitor-id"));
    }

    Visitors(List<String> trustedProxies, boolean cookies, byte[] key) {
        this.proxies = new TrustedProxies(trustedProxies);
        this.cookies = cookies;
        this.ids = new KeyedHash(key);
    }

    public Visitor identify(Exchange exchange) {
        return identify(peer(exchange), exchange.headers());
    }

    /** The client's whole address, seen through the trusted proxies. */
    public Address address(HttpServerRequest request) {
        return address(peer(Exchange.of(request)), request.headers());
    }

    /** The visitor of an imported click, with the id that a live visit would have got. */
    public Visitor recorded(Address address, String userAgent, String referrer) {
        String agent = clamp(userAgent, MAX_AGENT);
        return new Visitor(address, id(address, agent), Cookie.WITHHELD, agent, origin(referrer), "");
    }

    Visitor identify(Address peer, MultiMap headers) {
        Address address = address(peer, headers);
        String agent = clamp(header(headers, HttpHeaders.USER_AGENT), MAX_AGENT);
        String referrer = origin(header(headers, HttpHeaders.REFERER));
        String languages = clamp(header(headers, ACCEPT_LANGUAGE), MAX_LANGUAGES);
        OptionalLong remembered =
                cookies ? Visitor.rememberedId(header(headers, HttpHeaders.COOKIE)) : OptionalLong.empty();
        if (remembered.isPresent()) {
            return new Visitor(address, remembered.getAsLong(), Cookie.BROUGHT, agent, referrer, languages);
        }
        Cookie cookie = cookies && !objectsToTracking(headers) ? Cookie.OFFERED : Cookie.WITHHELD;
        return new Visitor(address, id(address, agent), cookie, agent, referrer, languages);
    }

    private Address address(Address peer, MultiMap headers) {
        if (!proxies.trusts(peer)) {
            return peer;
        }
        List<String> lines = headers.getAll(FORWARDED_FOR);
        return proxies.client(peer, lines.size() == 1 ? lines.getFirst() : String.join(",", lines));
    }

    private long id(Address address, String agent) {
        return ids.of(address.high() ^ AGENT_HASH.hashBytesToLong(agent.getBytes(UTF_8)), address.low());
    }

    private static Address peer(Exchange exchange) {
        return exchange.channel().remoteAddress() instanceof InetSocketAddress socket
                ? Address.of(socket.getAddress().getAddress())
                : Address.UNKNOWN;
    }

    private static boolean objectsToTracking(MultiMap headers) {
        return "1".equals(headers.get(PRIVACY_CONTROL)) || "1".equals(headers.get(DO_NOT_TRACK));
    }

    private static String origin(String referrer) {
        return clamp(Referrers.origin(referrer), MAX_REFERRER);
    }

    private static String header(MultiMap headers, CharSequence name) {
        return Objects.requireNonNullElse(headers.get(name), "");
    }
}
