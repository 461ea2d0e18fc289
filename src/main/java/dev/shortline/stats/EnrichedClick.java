package dev.shortline.stats;

import dev.shortline.visitor.Address;
import org.jspecify.annotations.Nullable;

/**
 * A click with all that is known about it. What is null is reported as {@code unknown}.
 *
 * @param time when it happened, in milliseconds since the epoch
 * @param visitor the keyed hash that tells visitors apart
 * @param addressHash the keyed hash of the whole address, which tells addresses apart
 * @param address the address to keep and show: already masked, unless the operator keeps full ones
 * @param repeat whether the visitor has been to this link before
 * @param qr whether it came from a QR code
 * @param referrer the host of the referring page
 */
public record EnrichedClick(
        long linkId,
        long time,
        long visitor,
        long addressHash,
        @Nullable Address address,
        boolean bot,
        boolean repeat,
        boolean qr,
        @Nullable String country,
        @Nullable String region,
        @Nullable String city,
        @Nullable String network,
        @Nullable String browser,
        @Nullable String os,
        @Nullable String device,
        @Nullable String referrer,
        @Nullable String language,
        @Nullable String destination) {}
