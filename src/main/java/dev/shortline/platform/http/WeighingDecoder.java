package dev.shortline.platform.http;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.handler.codec.http.HttpContent;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.TooLongHttpHeaderException;
import io.netty.util.AsciiString;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.impl.VertxHttpRequestDecoder;
import java.util.List;

/** Vert.x's decoder, with a limit on the number of headers, and an estimate of the memory that they take. */
final class WeighingDecoder extends VertxHttpRequestDecoder {
    static final int MOST_HEADERS = 100;

    /** The objects around a header's name and value. */
    private static final int BYTES_PER_HEADER = 128;

    private static final int SHORT_STEP = 2 << 10;

    /** Some clients send a blank line or two after a body. */
    private static final int STRAY_BYTES = 4;

    private final HttpServerOptions options;
    private int headers;
    private int bytes;
    private int lastWeight;
    private int longestStep;
    private boolean broken;

    WeighingDecoder(HttpServerOptions options) {
        super(options);
        this.options = options;
    }

    /** The weight of the part that was decoded last. */
    int lastWeight() {
        return lastWeight;
    }

    boolean hasUnfinishedPart() {
        return bytes > STRAY_BYTES || actualReadableBytes() > 0;
    }

    /** One byte that is still to be decoded keeps the whole buffer that it was read into. */
    int unfinishedWeight() {
        return weight() + (actualReadableBytes() > 0 ? internalBuffer().capacity() : 0);
    }

    /** Netty copies each line to a buffer that grows by doubling, and never shrinks. No line is longer than its step. */
    int grownBuffer() {
        return longestStep > SHORT_STEP ? 2 * longestStep : 0;
    }

    /** After a broken request it ignores all that follows, which a successor would read as requests. */
    boolean isWorthReplacing() {
        return grownBuffer() > 0 && !hasUnfinishedPart() && !broken;
    }

    WeighingDecoder successor() {
        return new WeighingDecoder(options);
    }

    @Override
    protected void decode(ChannelHandlerContext context, ByteBuf input, List<Object> parts) throws Exception {
        int start = input.readerIndex();
        super.decode(context, input, parts);
        int step = input.readerIndex() - start - bodyBytes(parts);
        longestStep = Math.max(longestStep, step);
        // Blank lines before a request may be endless, but they are not kept.
        bytes = Math.min(bytes + step, options.getMaxInitialLineLength() + options.getMaxHeaderSize());
        if (!parts.isEmpty()) {
            lastWeight = weight();
            bytes = 0;
            headers = 0;
            broken |= ((HttpObject) parts.getFirst()).decoderResult().isFailure();
        }
    }

    @Override
    protected AsciiString splitHeaderName(byte[] line, int start, int length) {
        if (++headers > MOST_HEADERS) {
            throw new TooLongHttpHeaderException("A request may have " + MOST_HEADERS + " headers.");
        }
        return super.splitHeaderName(line, start, length);
    }

    private int weight() {
        return bytes + headers * BYTES_PER_HEADER;
    }

    private static int bodyBytes(List<Object> parts) {
        return !parts.isEmpty() && parts.getFirst() instanceof HttpContent chunk
                ? chunk.content().readableBytes()
                : 0;
    }
}
