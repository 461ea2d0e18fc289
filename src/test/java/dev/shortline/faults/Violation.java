package dev.shortline.faults;

/** A promise of docs/guarantees.md that was not kept. */
record Violation(Promise promise, String detail) {

    enum Promise {
        LINKS_LAST,
        EDITS_TAKE_EFFECT,
        CLICKS_COUNT_ONCE,
        SERVICE_GOES_ON,
        FIGURES_ADD_UP,
        DATA_IS_PRIVATE,
        WAITS_ARE_BOUNDED;

        Violation broken(String how, Object evidence) {
            return new Violation(this, how + ": " + evidence);
        }
    }
}
