package dev.shortline.visitor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code Accept-Language}. Unlike {@link Locale.LanguageRange}, it skips a bad entry and keeps the others. */
public final class Languages {
    private static final Pattern ENTRY = Pattern.compile("(?:^|,)\\s*(?<tag>[a-z]{2,3}(?:-[a-z0-9]{1,8})*)\\s*"
            + "(?:;\\s*q=(?<weight>[01](?:\\.[0-9]*)?)\\s*)?(?=,|$)");

    private record Preference(String tag, double weight) {}

    private Languages() {}

    /** Lower-case tags such as {@code pt-br}, the most wanted first. */
    public static List<String> preferred(String acceptLanguage) {
        List<Preference> preferences = new ArrayList<>();
        Matcher entry = ENTRY.matcher(acceptLanguage.toLowerCase(Locale.ROOT).replace('_', '-'));
        while (entry.find()) {
            String weight = entry.group("weight");
            preferences.add(new Preference(entry.group("tag"), weight == null ? 1 : Double.parseDouble(weight)));
        }
        return preferences.stream()
                .filter(preference -> preference.weight() > 0)
                .sorted(Comparator.comparingDouble(Preference::weight).reversed())
                .map(Preference::tag)
                .toList();
    }

    /** The most wanted language, without its region. */
    static String first(String acceptLanguage) {
        return preferred(acceptLanguage).stream()
                .findFirst()
                .map(tag -> tag.split("-", 2)[0])
                .orElse(Traits.UNKNOWN);
    }
}
