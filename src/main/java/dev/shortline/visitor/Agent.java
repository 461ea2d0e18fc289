package dev.shortline.visitor;

/**
 * What a {@code User-Agent} tells, in the words of {@link Traits}.
 *
 * @param bot any program: a crawler, a monitor, a script or a link preview
 * @param preview a bot that fetches a link in order to show a card for it
 */
public record Agent(boolean bot, boolean preview, String browser, String os, String device) {
    static final Agent UNKNOWN = new Agent(false, false, Traits.UNKNOWN, Traits.UNKNOWN, Traits.UNKNOWN);
}
