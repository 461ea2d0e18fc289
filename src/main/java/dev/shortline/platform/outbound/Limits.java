package dev.shortline.platform.outbound;

import java.time.Duration;

/**
 * The bounds of one kind of outbound call.
 *
 * @param calls how many may be under way on this replica
 * @param callsPerParty how many of those may be for one party, such as an account
 * @param deadline for the whole call, with its look-ups and redirects
 * @param bodyBytes how much of a body is read; the rest is left unread
 * @param redirects how many are followed; with 0, a redirect is an answer like any other
 */
public record Limits(int calls, int callsPerParty, Duration deadline, int bodyBytes, int redirects) {}
