package dev.shortline.qr;

import static dev.shortline.testing.Refusals.assertInvalid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.equalTo;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.Result;
import com.google.zxing.ResultMetadataType;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dev.shortline.testing.Api;
import dev.shortline.testing.Browser;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

@QuarkusTest
class QrTest {
    private Api user;
    private Response link;

    @BeforeEach
    void createLink() {
        user = Api.newUser();
        link = user.post("/links", Map.of("url", "https://example.com/menu", "forwardQuery", true));
    }

    @ParameterizedTest
    @CsvSource({"L, 100", "M, 333", "Q, 512", "H, 1001"})
    void bothFormatsDecodeAtTheSizeAndLevelAskedFor(String level, int size) throws Exception {
        BufferedImage png = png("size=" + size + "&level=" + level);
        Element svg = svg("size=" + size + "&level=" + level.toLowerCase(Locale.ROOT));

        assertThat(List.of(png.getWidth(), png.getHeight(), Integer.parseInt(svg.getAttribute("width"))))
                .containsOnly(size);
        for (Result scan : List.of(scan(png), scan(paint(svg)))) {
            assertThat(scan.getText()).isEqualTo(link.path("shortUrl") + "?qr");
            assertThat(scan.getResultMetadata()).containsEntry(ResultMetadataType.ERROR_CORRECTION_LEVEL, level);
        }
    }

    @Test
    void coloursAndMarginAreAsAskedFor() throws Exception {
        BufferedImage bare = png("color=1A2b3c&background=fe9&margin=0&size=500");
        int[] pixels = bare.getRGB(0, 0, 500, 500, null, 0, 500);
        Element svg = svg("color=1a2b3c80&background=transparent&margin=0");

        assertThat(IntStream.of(pixels).distinct()).containsExactlyInAnyOrder(0xff1a2b3c, 0xffffee99);
        assertThat(bare.getRGB(15, 15)).isEqualTo(0xff1a2b3c);
        assertThat(png("background=transparent").getRGB(15, 15) >>> 24).isZero();
        assertThat(child(svg, "path").getAttribute("fill")).isEqualTo("#1a2b3c");
        assertThat(child(svg, "path").getAttribute("fill-opacity")).isEqualTo("0.502");
        assertThat(child(svg, "path").getAttribute("d")).startsWith("M0 0h7");
        assertThat(child(svg, "rect").getAttribute("fill-opacity")).isEqualTo("0.000");
    }

    @Test
    void theAddressIsAsciiAndAScanCountsUnderItsSource() throws Exception {
        link = user.post(
                "/links", Map.of("url", "https://example.com/menu", "forwardQuery", true, "code", "菜单🚀" + user.id()));
        String address = scan(png("size=400")).getText();
        assertThat(address).matches("\\p{ASCII}+").endsWith("/%E8%8F%9C%E5%8D%95%F0%9F%9A%80" + user.id() + "?qr");

        Browser.visit(address.substring(address.lastIndexOf('/') + 1))
                .then()
                .header("Location", "https://example.com/menu");

        await().atMost(Duration.ofSeconds(60))
                .untilAsserted(() -> user.get("/links/" + link.path("id") + "/stats")
                        .then()
                        .body("breakdowns.source.value", equalTo(List.of("qr"))));
    }

    @ParameterizedTest
    @CsvSource({
        "format=gif, format",
        "size=5000, size",
        "size=big, size",
        "format=png&size=32, size",
        "margin=-1, margin",
        "level=X, level",
        "color=red, color",
        "color=fff, color",
        "background=12345, background"
    })
    void aBadOptionIsNamed(String query, String field) {
        assertInvalid(qr(query), field);
    }

    private Response qr(String query) {
        return user.get("/links/" + link.path("id") + "/qr?" + query);
    }

    private BufferedImage png(String query) throws IOException {
        return ImageIO.read(qr("format=png&" + query)
                .then()
                .contentType("image/png")
                .extract()
                .asInputStream());
    }

    private Element svg(String query) throws Exception {
        InputStream xml =
                qr(query).then().contentType("image/svg+xml").extract().asInputStream();
        return DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(xml)
                .getDocumentElement();
    }

    private static Element child(Element svg, String name) {
        return (Element) svg.getElementsByTagName(name).item(0);
    }

    /** Draws the path's rectangles in black on white, four pixels to a unit. */
    private static BufferedImage paint(Element svg) {
        int pixels = 4 * Integer.parseInt(svg.getAttribute("viewBox").replaceAll(".* ", ""));
        BufferedImage image = new BufferedImage(pixels, pixels, BufferedImage.TYPE_INT_RGB);
        image.setRGB(
                0, 0, pixels, pixels, IntStream.generate(() -> -1).limit(pixels).toArray(), 0, 0);
        Matcher run = Pattern.compile("\\GM(\\d+) (\\d+)h(\\d+)v1h-\\3z")
                .matcher(child(svg, "path").getAttribute("d"));
        while (run.find()) {
            int[] box = IntStream.of(1, 2, 3)
                    .map(i -> 4 * Integer.parseInt(run.group(i)))
                    .toArray();
            image.setRGB(box[0], box[1], box[2], 4, new int[box[2]], 0, 0);
        }
        return image;
    }

    private static Result scan(BufferedImage image) throws Exception {
        int width = image.getWidth();
        var pixels = new RGBLuminanceSource(width, width, image.getRGB(0, 0, width, width, null, 0, width));
        return new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(pixels)), Map.of(DecodeHintType.PURE_BARCODE, true));
    }
}
