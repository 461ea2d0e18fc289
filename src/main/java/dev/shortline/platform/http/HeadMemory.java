package dev.shortline.platform.http;

import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicLong;

/**
 * The memory that all connections share for the heads of their requests. A {@code GET} of ordinary size that
 * arrives whole, and is not sent ahead of another, takes none of it. So no crowd can shut visitors out, and the queues
 * that they wait in bound those.
 */
final class HeadMemory {
    private static final int ORDINARY_WEIGHT = 8 << 10;

    private static final int BYTES_PER_REQUEST = 512;

    /** Any other method may bring a password form, which nothing else bounds. */
    private static final int BYTES_PER_FORM = 4 << 10;

    /** A byte that is not UTF-8 becomes U+FFFD, whose three bytes are then escaped. */
    private static final int BYTES_PER_ESCAPE = 9;

    private final AtomicLong room;

    HeadMemory(long bytes) {
        this.room = new AtomicLong(bytes);
    }

    private static int escapedLength(String uri) {
        int length = 0;
        for (int i = 0; i < uri.length(); i++) {
            length += uri.charAt(i) > ' ' && uri.charAt(i) < 0x7f ? 1 : BYTES_PER_ESCAPE;
        }
        return length;
    }

    /** What one connection holds. Only its event loop uses it. */
    final class Claim {
        private final Deque<Integer> unanswered = new ArrayDeque<>(1);
        private int unansweredBytes;
        private int newestBytes;
        private int held;

        /** Tells whether there is room for the request. A visit keeps an escaped copy of its query. */
        boolean add(HttpRequest head, int weight) {
            boolean get = head.method().equals(HttpMethod.GET);
            newestBytes = weight + escapedLength(head.uri()) + BYTES_PER_REQUEST + (get ? 0 : BYTES_PER_FORM);
            int bytes = get && newestBytes <= ORDINARY_WEIGHT && unanswered.isEmpty() ? 0 : newestBytes;
            boolean fits = resize(held + bytes);
            if (fits) {
                unanswered.add(bytes);
                unansweredBytes += bytes;
            }
            return fits;
        }

        /** A body that is sent ahead of its turn is kept with its head. */
        void addBody(int bytes) {
            if (unanswered.size() > 1) {
                unanswered.add(unanswered.removeLast() + bytes);
                unansweredBytes += bytes;
            }
        }

        void removeOldest() {
            unansweredBytes -= unanswered.remove();
        }

        int requests() {
            return unanswered.size();
        }

        /**
         * Takes or gives back the difference, and tells whether there was room for it.
         *
         * @param inBody whether the newest head is still needed for its body, even if it has been answered
         */
        boolean update(int decoderBytes, boolean inBody) {
            return resize(decoderBytes + (inBody && unanswered.isEmpty() ? newestBytes : unansweredBytes));
        }

        /** Gives back all but the request that is being answered. */
        void releaseQueued() {
            resize(unanswered.isEmpty() ? 0 : unanswered.element());
        }

        void releaseAll() {
            resize(0);
        }

        private boolean resize(int bytes) {
            int growth = bytes - held;
            held = bytes;
            return growth == 0 || room.addAndGet(-growth) >= 0 || growth < 0;
        }
    }
}
