package dev.shortline.faults;

import io.vertx.core.Vertx;
import io.vertx.core.net.NetClient;
import io.vertx.core.net.NetSocket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A network between two loopback ports, which can fail in both of the ways that networks do. */
final class Proxy {
    private enum State {
        OPEN,
        SILENT,
        RESETTING
    }

    private final NetClient client;
    private final int target;
    private final Set<NetSocket> sockets = ConcurrentHashMap.newKeySet();
    private volatile State state = State.OPEN;

    Proxy(Vertx vertx, int port, int target) {
        this.client = vertx.createNetClient();
        this.target = target;
        Wire.join(vertx.createNetServer().connectHandler(this::accept).listen(port, Wire.LOOPBACK));
    }

    /** Bytes are held up, and arrive late once it is mended. */
    void silence() {
        state = State.SILENT;
        sockets.forEach(NetSocket::pause);
    }

    /** Connections are closed, new ones too. */
    void cut() {
        state = State.RESETTING;
        sockets.forEach(NetSocket::close);
    }

    void mend() {
        state = State.OPEN;
        sockets.forEach(NetSocket::resume);
    }

    private void accept(NetSocket near) {
        near.pause();
        client.connect(target, Wire.LOOPBACK).onFailure(refused -> near.close()).onSuccess(far -> {
            forward(near, far);
            forward(far, near);
        });
    }

    private void forward(NetSocket from, NetSocket to) {
        sockets.add(from);
        from.handler(to::write).exceptionHandler(reset -> from.close()).closeHandler(closed -> {
            sockets.remove(from);
            to.close();
        });
        switch (state) {
            case OPEN -> from.resume();
            case SILENT -> from.pause();
            case RESETTING -> from.close();
        }
    }
}
