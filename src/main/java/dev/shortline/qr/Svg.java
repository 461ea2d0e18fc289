package dev.shortline.qr;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;

/** Writes a QR code as one filled path, which drawing programs and cutters take as it is. */
final class Svg {
    private Svg() {}

    static byte[] of(QrCode code) {
        return """
            <svg xmlns="http://www.w3.org/2000/svg" width="%1$s" height="%1$s" viewBox="0 0 %2$s %2$s" \
            shape-rendering="crispEdges"><rect width="%2$s" height="%2$s" %3$s/><path %4$s d="%5$s"/></svg>
            """.formatted(code.pixels(), code.width(), fill(code.paper()), fill(code.ink()), path(code))
                .getBytes(UTF_8);
    }

    /** A rectangle for each run of dark modules in a row. */
    private static String path(QrCode code) {
        StringBuilder path = new StringBuilder();
        for (int y = 0; y < code.width(); y++) {
            int run = 0;
            for (int x = 0; x <= code.width(); x++) {
                if (code.isDark(x, y)) {
                    run++;
                } else if (run > 0) {
                    path.append("M" + (x - run) + " " + y + "h" + run + "v1h-" + run + "z");
                    run = 0;
                }
            }
        }
        return path.toString();
    }

    private static String fill(Color color) {
        return String.format(Locale.ROOT, "fill=\"#%06x\" fill-opacity=\"%.3f\"", color.rgb(), color.alpha() / 255.0);
    }
}
