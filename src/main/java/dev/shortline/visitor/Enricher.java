package dev.shortline.visitor;

import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/**
 * Works out the traits of visitors. Each function that it hands out serves one thread for one lot of clicks, and
 * reads a header that they repeat only once. It blocks, so it is not for an event loop.
 */
@Singleton
public final class Enricher {
    private final Agents agents;
    private final Places places;

    Enricher(Agents agents, Places places) {
        this.agents = agents;
        this.places = places;
    }

    /** For live clicks, where keeping up matters more than the browser of every agent in a flood. */
    public Function<Visitor, Traits> prompt() {
        return enriching(agents::rationed);
    }

    /** For imports, which can wait for every agent to be parsed. */
    public Function<Visitor, Traits> thorough() {
        return enriching(agents::parsed);
    }

    private Function<Visitor, Traits> enriching(Function<String, Agent> parser) {
        Function<String, Agent> agent = remembering(parser);
        Function<String, String> host = remembering(Referrers::host);
        Function<String, String> language = remembering(Languages::first);
        return visitor -> traits(
                agent.apply(visitor.userAgent()),
                places.of(visitor.address()),
                host.apply(visitor.referrer()),
                language.apply(visitor.acceptLanguage()));
    }

    private static Traits traits(Agent agent, Place place, String referrer, String language) {
        return new Traits(
                agent.bot(),
                agent.browser(),
                agent.os(),
                agent.device(),
                place.country(),
                place.region(),
                place.city(),
                place.network(),
                referrer,
                language);
    }

    private static <T> Function<String, T> remembering(Function<String, T> reader) {
        Map<String, T> read = new HashMap<>();
        return header -> read.computeIfAbsent(header, reader);
    }
}
