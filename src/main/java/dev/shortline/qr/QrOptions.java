package dev.shortline.qr;

import static dev.shortline.platform.http.Parameters.choice;
import static dev.shortline.platform.http.Parameters.number;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import dev.shortline.platform.http.Problem;
import jakarta.ws.rs.QueryParam;
import java.util.Objects;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** How a QR code is to look, as the query gives it. */
public record QrOptions(
        @QueryParam("format")
        @Parameter(
                schema =
                        @Schema(
                                enumeration = {"svg", "png"},
                                defaultValue = "svg"))
        @Nullable
        String format,

        @QueryParam("size")
        @Parameter(
                description = "Width and height in pixels",
                schema = @Schema(type = SchemaType.INTEGER, minimum = "32", maximum = "4096", defaultValue = "512"))
        @Nullable
        String size,

        @QueryParam("margin")
        @Parameter(
                description = "The empty border, in modules",
                schema = @Schema(type = SchemaType.INTEGER, minimum = "0", maximum = "16", defaultValue = "4"))
        @Nullable
        String margin,

        @QueryParam("color") @Parameter(description = "Hex RGB, RRGGBB or RRGGBBAA; black by default") @Nullable
        String color,

        @QueryParam("background") @Parameter(description = "As `color`, or `transparent`; white by default") @Nullable
        String background,

        @QueryParam("level")
        @Parameter(
                description = "Error correction: 7, 15, 25 or 30 per cent",
                schema =
                        @Schema(
                                enumeration = {"L", "M", "Q", "H"},
                                defaultValue = "M"))
        @Nullable
        String level) {

    boolean isPng() {
        return choice("format", format, "svg", "png").equals("png");
    }

    QrCode draw(String text) {
        Color ink = Color.parse("color", Objects.requireNonNullElse(color, "000"));
        Color paper = Color.parse("background", Objects.requireNonNullElse(background, "fff"));
        if (ink.equals(paper) || ink.alpha() == 0) {
            throw Problem.invalid("color", "This must stand out from the background.");
        }
        return new QrCode(
                modules(text), number("margin", margin, 4, 0, 16), number("size", size, 512, 32, 4096), ink, paper);
    }

    private ByteMatrix modules(String text) {
        try {
            return Encoder.encode(text, ErrorCorrectionLevel.valueOf(choice("level", level, "M", "L", "Q", "H")))
                    .getMatrix();
        } catch (WriterException tooLong) {
            throw Problem.invalid("level", "This link is too long for this level. Choose a lower one.");
        }
    }
}
