package dev.shortline.qr;

import com.google.zxing.qrcode.encoder.ByteMatrix;

/**
 * A QR code, ready to be written as an image.
 *
 * @param margin in modules
 * @param pixels the image's width and height
 */
record QrCode(ByteMatrix modules, int margin, int pixels, Color ink, Color paper) {

    /** In modules, with the margin on both sides. */
    int width() {
        return modules.getWidth() + 2 * margin;
    }

    /** Counts from the corner of the margin. Whatever lies outside is light. */
    boolean isDark(int column, int row) {
        int x = column - margin;
        int y = row - margin;
        return x >= 0 && y >= 0 && x < modules.getWidth() && y < modules.getHeight() && modules.get(x, y) == 1;
    }
}
