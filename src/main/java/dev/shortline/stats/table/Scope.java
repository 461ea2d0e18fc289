package dev.shortline.stats.table;

/** Whose clicks are meant: one link's, or those of the links that are now in one group. */
public record Scope(Kind kind, long id) {

    public enum Kind {
        LINK("link"),
        GROUP("group");

        private final String prefix;

        Kind(String prefix) {
            this.prefix = prefix;
        }

        public String idColumn() {
            return prefix + "_id";
        }

        public String countsTable() {
            return prefix + "_counts";
        }

        public String totalsTable() {
            return prefix + "_totals";
        }
    }

    public static Scope link(long id) {
        return new Scope(Kind.LINK, id);
    }

    public static Scope group(long id) {
        return new Scope(Kind.GROUP, id);
    }

    public boolean isGroup() {
        return kind == Kind.GROUP;
    }
}
