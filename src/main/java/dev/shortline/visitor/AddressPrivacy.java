package dev.shortline.visitor;

import dev.shortline.platform.Secrets;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;

/** The two forms in which an address may be stored. */
@Singleton
public final class AddressPrivacy {
    private final boolean fullAddresses;
    private final KeyedHash hashes;

    @Inject
    AddressPrivacy(VisitorSettings settings, Secrets secrets) {
        this(settings.fullAddresses(), secrets.derive("address-hash"));
    }

    AddressPrivacy(boolean fullAddresses, byte[] key) {
        this.fullAddresses = fullAddresses;
        this.hashes = new KeyedHash(key);
    }

    /** For showing: masked, unless the operator keeps whole addresses. */
    public Address shown(Address address) {
        return fullAddresses ? address : address.masked();
    }

    /** For counting distinct addresses. */
    public long hash(Address address) {
        return hashes.of(address.high(), address.low());
    }
}
