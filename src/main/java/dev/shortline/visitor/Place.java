package dev.shortline.visitor;

/** Where an address is and whose network it is in, in the words of {@link Traits}. */
public record Place(String country, String region, String city, String network) {
    static final Place UNKNOWN = new Place(Traits.UNKNOWN, Traits.UNKNOWN, Traits.UNKNOWN, Traits.UNKNOWN);

    /** Fills the gaps from another source, but never puts a city into a country where that source does not see it. */
    Place or(Place other) {
        String operator = known(network) ? network : other.network;
        boolean otherIsCloser = !known(country) || (country.equals(other.country) && !known(city) && known(other.city));
        Place best = otherIsCloser ? other : this;
        return new Place(best.country, best.region, best.city, operator);
    }

    private static boolean known(String value) {
        return !value.equals(Traits.UNKNOWN);
    }
}
