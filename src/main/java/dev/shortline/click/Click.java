package dev.shortline.click;

import dev.shortline.visitor.Visitor;

/**
 * One answered redirect. It names no group, because the link may move before the click is stored.
 *
 * @param time when it happened, in milliseconds since the epoch
 * @param qr whether it came from a QR code
 * @param destination where the visitor was sent, before any query was forwarded; empty when that is not known
 */
public record Click(long linkId, long time, Visitor visitor, boolean qr, String destination) {}
