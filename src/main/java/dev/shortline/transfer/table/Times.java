package dev.shortline.transfer.table;

import dev.shortline.platform.http.Problem;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the times of one file. Whether 03/04/2024 is in March is never guessed: the user says so, or other dates in the
 * file can be read in only one way.
 */
public final class Times {
    public enum Order {
        DMY,
        MDY
    }

    private static final long DAY_MILLIS = 86_400_000;
    private static final Instant LAST = Instant.parse("9999-12-31T23:59:59.999Z");
    private static final String WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\\h+)?";
    private static final String DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th|\\.)?";
    private static final String MONTH_NAME = "(?<month>[a-z]{3,9})\\.?";
    private static final String CLOCK = "(?:(?:t|,?\\h+(?:at\\h)?)(?<hour>\\d\\d?):(?<minute>\\d\\d)"
            + "(?::(?<second>\\d\\d)(?:[.,](?<fraction>\\d{1,9}))?)?\\h?(?<half>[ap]m)?"
            + "\\h?(?<utc>z|utc|gmt)?\\h?(?:(?<offset>[+-]\\d\\d(?::?\\d\\d)?)(?:\\h(?:utc|\\(.*\\)))?)?)?";

    /** No country writes the month first with dots. */
    private static final List<Pattern> UNAMBIGUOUS = List.of(
            withClock("(?<year>\\d{4})[-/.年](?<month>\\d\\d?)[-/.月](?<day>\\d\\d?)日?"),
            withClock("(?<year>\\d{4})(?<month>\\d\\d)(?<day>\\d\\d)"),
            withClock("(?<day>\\d\\d?)\\.\\h?(?<month>\\d\\d?)\\.\\h?(?<year>\\d{4})"),
            withClock(WEEKDAY + DAY + "[-/\\h]" + MONTH_NAME + ",?[-/\\h](?<year>\\d{4}|\\d\\d)"),
            withClock(WEEKDAY + MONTH_NAME + "\\h" + DAY + ",?\\h(?<year>\\d{4})"));

    private static final Pattern AMBIGUOUS =
            withClock("(?<left>\\d\\d?)[-/.](?<right>\\d\\d?)[-/.](?<year>\\d{4}|\\d\\d)");
    private static final Pattern SPREADSHEET_DAYS = Pattern.compile("\\d{5}([.,]\\d+)?");
    private static final Pattern EPOCH_SECONDS = Pattern.compile("\\d{9,10}(\\.\\d+)?");
    private static final Pattern EPOCH_MILLIS = Pattern.compile("\\d{12,13}");

    private final ZoneId zone;
    private final @Nullable Order stated;
    private final Set<Order> shown = EnumSet.noneOf(Order.class);

    /** The zone is that of times which name none. */
    public Times(ZoneId zone, @Nullable Order stated) {
        this.zone = zone;
        this.stated = stated;
    }

    private static Pattern withClock(String date) {
        return Pattern.compile(date + CLOCK, Pattern.CASE_INSENSITIVE);
    }

    /** To be given every time in the file before any is read. */
    public void observe(@Nullable String cell) {
        Matcher parts = AMBIGUOUS.matcher(Objects.requireNonNullElse(cell, ""));
        if (parts.matches() && hasCentury(parts)) {
            boolean leftIsDay = number(parts, "left") > 12;
            if (leftIsDay != number(parts, "right") > 12) {
                shown.add(leftIsDay ? Order.DMY : Order.MDY);
            }
        }
    }

    Instant read(String cell, LocalDate dayZero, Function<String, Problem> refusal) {
        try {
            for (Pattern form : UNAMBIGUOUS) {
                Matcher parts = form.matcher(cell);
                if (parts.matches()) {
                    return instant(parts, month(parts.group("month")), number(parts, "day"));
                }
            }
            Matcher parts = AMBIGUOUS.matcher(cell);
            return parts.matches() ? inOrder(parts, refusal) : counted(cell, dayZero);
        } catch (DateTimeException unreadable) {
            throw refusal.apply("is not a date. Write it as 2026-06-10 or 2026-06-10T15:00:00Z.");
        }
    }

    /** With a short year, even the year's place is unknown, so the file's other dates prove nothing. */
    private Instant inOrder(Matcher parts, Function<String, Problem> refusal) {
        int left = number(parts, "left");
        int right = number(parts, "right");
        if (stated == null && !(hasCentury(parts) && (shown.size() == 1 || left == right))) {
            throw refusal.apply("is in a form that may have the day or the month first."
                    + " Say which with dateOrder=dmy or dateOrder=mdy.");
        }
        boolean dayFirst = stated == null ? shown.contains(Order.DMY) : stated == Order.DMY;
        return dayFirst ? instant(parts, right, left) : instant(parts, left, right);
    }

    private Instant counted(String cell, LocalDate dayZero) {
        if (SPREADSHEET_DAYS.matcher(cell).matches()) {
            long millis = Math.round(Double.parseDouble(cell.replace(',', '.')) * DAY_MILLIS);
            return dayZero.atStartOfDay()
                    .plus(Duration.ofMillis(millis))
                    .atZone(zone)
                    .toInstant();
        } else if (EPOCH_SECONDS.matcher(cell).matches()) {
            return Instant.ofEpochMilli(Math.round(Double.parseDouble(cell) * 1_000));
        } else if (EPOCH_MILLIS.matcher(cell).matches()) {
            return Instant.ofEpochMilli(Long.parseLong(cell));
        }
        throw new DateTimeException(cell);
    }

    private Instant instant(Matcher parts, int month, int day) {
        int year = number(parts, "year") + (hasCentury(parts) ? 0 : 2000);
        String offset = parts.group("offset");
        ZoneId place = offset != null ? ZoneOffset.of(offset) : parts.group("utc") != null ? ZoneOffset.UTC : zone;
        Instant time = ZonedDateTime.of(LocalDate.of(year, month, day), clock(parts), place)
                .toInstant();
        if (year < 1900 || time.isAfter(LAST)) {
            throw new DateTimeException("Out of range");
        }
        return time;
    }

    private static LocalTime clock(Matcher parts) {
        String half = parts.group("half");
        int hour = number(parts, "hour");
        if (half != null) {
            hour = hour % 12 + (half.equalsIgnoreCase("pm") ? 12 : 0);
        }
        String millis = (Objects.requireNonNullElse(parts.group("fraction"), "") + "000").substring(0, 3);
        return LocalTime.of(
                hour, number(parts, "minute"), number(parts, "second"), Integer.parseInt(millis) * 1_000_000);
    }

    private static int month(String text) {
        return Character.isDigit(text.charAt(0))
                ? Integer.parseInt(text)
                : Arrays.stream(Month.values())
                        .filter(month -> month.name().startsWith(text.toUpperCase(Locale.ROOT)))
                        .findFirst()
                        .orElseThrow(() -> new DateTimeException(text))
                        .getValue();
    }

    private static boolean hasCentury(Matcher parts) {
        return parts.group("year").length() == 4;
    }

    private static int number(Matcher parts, String name) {
        String digits = parts.group(name);
        return digits == null ? 0 : Integer.parseInt(digits);
    }
}
