package dev.shortline.visitor;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import ua_parser.Parser;

/** Interprets user agents: bots by the isbot list, browsers and systems by ua-parser. */
final class AgentParser {
    /** Every browser starts with this, so by itself it tells no more than a missing header. */
    private static final String BARE = "Mozilla/5.0";

    /** ua-parser has "Chrome Mobile iOS" beside "Chrome", but device and system are breakdowns of their own. */
    private static final Pattern EDITION = Pattern.compile("^Mobile | Mobile\\b| iOS\\b| UI/WKWebView");

    private record Device(String name, List<String> signs) {}

    /** The first that fits. Android phones say "Mobile", which leaves the tablets. */
    private static final List<Device> DEVICES = List.of(
            new Device("console", List.of("playstation", "xbox", "nintendo")),
            new Device("tv", List.of("smart-tv", "smarttv", "hbbtv", "appletv", "android tv", "crkey", "roku")),
            new Device("tablet", List.of("ipad", "tablet;", "kindle", "silk/")),
            new Device("mobile", List.of("mobi", "phone", "ipod", "opera mini")),
            new Device("tablet", List.of("android")),
            new Device("desktop", List.of("windows nt", "macintosh", "x11", "linux")));

    private final PatternList bots = new PatternList("bots.txt");
    private final PatternList previews = new PatternList("link-previews.txt");
    private @Nullable Parser uaParser;

    /** Finds all but browser and system, in a small part of the time that those take. */
    Agent glance(String userAgent) {
        if (userAgent.isBlank() || userAgent.equals(BARE)) {
            return Agent.UNKNOWN;
        }
        String text = userAgent.toLowerCase(Locale.ROOT);
        boolean bot = bots.foundIn(text);
        return new Agent(
                bot, bot && previews.foundIn(text), Traits.UNKNOWN, Traits.UNKNOWN, bot ? "bot" : device(text));
    }

    /** Tries hundreds of regular expressions: never call it on an event loop. */
    Agent parse(String userAgent) {
        Agent kind = glance(userAgent);
        String browser = EDITION.matcher(family(uaParser().parseUserAgent(userAgent).family))
                .replaceAll("");
        String os = family(uaParser().parseOS(userAgent).family).replace("Mac OS X", "macOS");
        return new Agent(kind.bot(), kind.preview(), Traits.value(browser), os, kind.device());
    }

    private static String family(@Nullable String name) {
        return "Other".equals(name) ? Traits.UNKNOWN : Traits.value(name);
    }

    private static String device(String text) {
        return DEVICES.stream()
                .filter(device -> device.signs().stream().anyMatch(text::contains))
                .map(Device::name)
                .findFirst()
                .orElse(Traits.UNKNOWN);
    }

    /** Loaded on first use, which keeps it out of start-up and out of most replicas that only redirect. */
    private synchronized Parser uaParser() {
        if (uaParser == null) {
            uaParser = new Parser();
        }
        return uaParser;
    }
}
