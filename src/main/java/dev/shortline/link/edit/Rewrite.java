package dev.shortline.link.edit;

import dev.shortline.link.Holder;
import dev.shortline.link.Link;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A link as it is stored, and as it is to be. */
record Rewrite(Link before, Link after) {
    boolean moves() {
        return before.groupId() != after.groupId();
    }

    boolean gainsAddresses() {
        return !before.names().addresses().containsAll(after.names().addresses());
    }

    Stream<String> addresses() {
        return Stream.concat(before.names().addresses().stream(), after.names().addresses().stream())
                .distinct();
    }

    /** The addresses that the link gives up, or takes along to a new owner. */
    Map<String, Holder> newHolders() {
        Map<String, Holder> holders = new HashMap<>();
        List<String> kept = after.names().addresses();
        for (String address : before.names().addresses()) {
            holders.put(address, kept.contains(address) ? Holder.of(after) : Holder.givenUpBy(before));
        }
        holders.values().removeIf(Holder.of(before)::equals);
        return holders;
    }
}
