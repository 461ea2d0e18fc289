package dev.shortline.click;

/** A sealed batch in its journal page. Its bytes, and so its id, never change again. */
record Run(Page page, int length, int clicks) {
    byte[] bytes() {
        return page.read(length);
    }
}
