package dev.shortline.redirect;

import java.time.Instant;
import java.util.List;

/**
 * What a rule can ask about a visit.
 *
 * @param languages lower-case tags, the most wanted first
 */
record Audience(
        long visitorId, String device, String os, String country, List<String> languages, Query query, Instant time) {}
