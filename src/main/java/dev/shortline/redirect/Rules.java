package dev.shortline.redirect;

import com.dynatrace.hash4j.hashing.Hashing;
import dev.shortline.link.Rule;
import dev.shortline.link.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Picks a link's destination for one visit. The first matching rule wins, except that among rules about language the
 * visitor's order counts, not the owner's: only those that serve the visitor's most wanted available language match.
 */
final class Rules {
    private Rules() {}

    static String destination(Target target, Audience audience) {
        List<Rule> candidates = new ArrayList<>();
        for (Rule rule : target.routing().rules()) {
            if (matchesButForLanguage(rule, audience)) {
                candidates.add(rule);
            }
        }
        String language = bestLanguage(candidates, audience.languages());
        for (Rule rule : candidates) {
            if (rule.language() == null || speaks(rule, language)) {
                return destination(rule, target.linkId(), audience.visitorId());
            }
        }
        return target.routing().url();
    }

    private static boolean matchesButForLanguage(Rule rule, Audience audience) {
        return allows(rule.device(), audience.device())
                && allows(rule.os(), audience.os())
                && allows(rule.country(), audience.country())
                && (rule.from() == null || !audience.time().isBefore(rule.from()))
                && (rule.until() == null || audience.time().isBefore(rule.until()))
                && hasAll(audience.query(), rule.query());
    }

    private static boolean allows(@Nullable List<String> values, String value) {
        return values == null || values.stream().anyMatch(value::equalsIgnoreCase);
    }

    private static boolean hasAll(Query query, @Nullable Map<String, String> wanted) {
        return wanted == null || wanted.entrySet().stream().allMatch(one -> query.has(one.getKey(), one.getValue()));
    }

    private static String bestLanguage(List<Rule> candidates, List<String> preferred) {
        for (String language : preferred) {
            for (Rule rule : candidates) {
                if (speaks(rule, language)) {
                    return language;
                }
            }
        }
        return "";
    }

    /** A rule for pt serves pt-BR; a rule for pt-BR does not serve plain pt. */
    private static boolean speaks(Rule rule, String language) {
        for (String tag : Objects.requireNonNullElse(rule.language(), List.<String>of())) {
            boolean whole = language.length() == tag.length() || language.startsWith("-", tag.length());
            if (whole && language.regionMatches(true, 0, tag, 0, tag.length())) {
                return true;
            }
        }
        return false;
    }

    /** The link's id is mixed in, so that a visitor's side in one test says nothing about the next. */
    private static String destination(Rule rule, long linkId, long visitorId) {
        List<Rule.Variant> split = rule.split();
        if (split == null) {
            return Objects.requireNonNull(rule.url());
        }
        long hash = Hashing.komihash5_0().hashLongLongToLong(linkId, visitorId);
        int total = split.stream().mapToInt(Rule.Variant::weight).sum();
        // Scaled rather than taken modulo, so that changing a weight moves as few visitors as it must.
        long point = ((hash >>> 32) * total) >>> 32;
        int side = 0;
        while (point >= split.get(side).weight()) {
            point -= split.get(side++).weight();
        }
        return split.get(side).url();
    }
}
