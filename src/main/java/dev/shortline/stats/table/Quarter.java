package dev.shortline.stats.table;

/** Quarter-hours, numbered from the epoch. Every hour of every time zone is made of whole ones. */
public final class Quarter {
    public static final long MILLIS = 15 * 60 * 1_000;

    /** Where the tables' quarter numbers end, in the year 2448. */
    public static final long END_OF_TIME = MILLIS << 24;

    private Quarter() {}

    public static int of(long time) {
        return (int) Math.floorDiv(time, MILLIS);
    }

    /** The first quarter that starts at this time or later. */
    public static int ceiling(long time) {
        return of(time + MILLIS - 1);
    }

    public static long start(int quarter) {
        return quarter * MILLIS;
    }
}
