package dev.shortline.link;

import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Texts;
import io.vertx.core.json.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BinaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks a link's rules. A condition that no visitor could meet is refused, since it would fail in silence. */
final class RuleChecks {
    private static final int MOST_RULES = 50;
    private static final int MOST_BYTES = 64 << 10;
    private static final int MOST_VALUES = 250;
    private static final int MOST_VARIANTS = 20;
    private static final int MOST_PARAMETERS = 10;
    private static final int HEAVIEST = 1_000_000;
    private static final Set<String> DEVICES = Set.of("desktop", "mobile", "tablet");
    private static final Set<String> COUNTRIES = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2);
    private static final Pattern LANGUAGE = Pattern.compile("[a-zA-Z]{2,3}(-[a-zA-Z0-9]{2,8}){0,3}");

    private final BinaryOperator<String> destination;

    /** Takes the check, of a field and a URL, that all of the link's destinations pass. */
    RuleChecks(BinaryOperator<String> destination) {
        this.destination = destination;
    }

    List<Rule> check(@Nullable List<Rule> rules) {
        List<Rule> checked = FieldLists.check("rules", rules, MOST_RULES, this::rule);
        // The limits on their parts alone would allow 16 MB, which a batch can bring and every visit would read.
        if (!checked.isEmpty() && Json.encodeToBuffer(checked).length() > MOST_BYTES) {
            throw Problem.invalid("rules", "A link's rules may together be up to 64 KiB of JSON.");
        }
        return checked;
    }

    private Rule rule(String field, Rule rule) {
        List<Rule.Variant> split = FieldLists.check(field + ".split", rule.split(), MOST_VARIANTS, this::variant);
        if ((rule.url() == null) == split.isEmpty()) {
            throw Problem.invalid(field + ".url", "A rule has either a url or a split.");
        }
        if (rule.from() != null && rule.until() != null && !rule.from().isBefore(rule.until())) {
            throw Problem.invalid(field + ".until", "This must be after `from`.");
        }
        return new Rule(
                values(field + ".device", rule.device(), RuleChecks::device),
                values(field + ".os", rule.os(), (name, os) -> Texts.required(name, os, 40)),
                values(field + ".country", rule.country(), RuleChecks::country),
                values(field + ".language", rule.language(), RuleChecks::language),
                query(field + ".query", rule.query()),
                rule.from(),
                rule.until(),
                rule.url() == null ? null : destination.apply(field + ".url", rule.url()),
                split.isEmpty() ? null : split);
    }

    private Rule.Variant variant(String field, Rule.Variant variant) {
        if (variant.weight() < 1 || variant.weight() > HEAVIEST) {
            throw Problem.invalid(field + ".weight", "A weight is from 1 to 1,000,000.");
        }
        return new Rule.Variant(destination.apply(field + ".url", variant.url()), variant.weight());
    }

    private static @Nullable List<String> values(
            String field, @Nullable List<String> values, BiFunction<String, String, String> check) {
        List<String> checked = FieldLists.check(field, values, MOST_VALUES, check);
        return checked.isEmpty() ? null : checked;
    }

    private static String device(String field, String typed) {
        String device = typed.strip().toLowerCase(Locale.ROOT);
        if (!DEVICES.contains(device)) {
            throw Problem.invalid(field, "This must be desktop, mobile or tablet.");
        }
        return device;
    }

    /** Kosovo has no ISO code, but geolocation data calls it XK. */
    private static String country(String field, String typed) {
        String country = typed.strip().toUpperCase(Locale.ROOT);
        if (!COUNTRIES.contains(country) && !country.equals("XK")) {
            throw Problem.invalid(field, "This must be a two-letter ISO 3166 code, such as DE or GB.");
        }
        return country;
    }

    private static String language(String field, String typed) {
        String language = typed.strip().replace('_', '-');
        if (!LANGUAGE.matcher(language).matches()) {
            throw Problem.invalid(field, "This must be a language tag, such as de or pt-BR.");
        }
        return language;
    }

    private static @Nullable Map<String, String> query(String field, @Nullable Map<String, String> query) {
        if (query == null || query.isEmpty()) {
            return null;
        } else if (query.size() > MOST_PARAMETERS) {
            throw Problem.invalid(field, "A rule may test up to " + MOST_PARAMETERS + " parameters.");
        }
        Map<String, String> checked = new LinkedHashMap<>();
        query.forEach(
                (name, value) -> checked.put(Texts.required(field, name, 200), Texts.required(field, value, 500)));
        return checked;
    }
}
