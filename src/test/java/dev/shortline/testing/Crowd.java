package dev.shortline.testing;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;

/** Visitors who each open a connection, and send many requests on it without waiting for an answer. */
public final class Crowd implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 45_000;
    private static final String STATUS_LINE = "HTTP/1.1 ";

    private final List<Socket> sockets = new ArrayList<>();

    public void connect(int port, int visitors) throws IOException {
        for (int i = 0; i < visitors; i++) {
            Socket socket = new Socket(InetAddress.getLoopbackAddress(), port);
            sockets.add(socket);
            socket.setSoTimeout(PATIENCE_MILLIS);
        }
    }

    /** Gives the statuses that each visitor got. All requests are sent before any answer is read. */
    public List<List<Integer>> visit(String code, String agent, int times) throws IOException {
        String request = "GET /" + code + " HTTP/1.1\r\nHost: localhost\r\nUser-Agent: " + agent + "\r\n\r\n";
        send(request.repeat(times));
        List<List<Integer>> statuses = new ArrayList<>();
        for (Socket socket : sockets) {
            statuses.add(statuses(socket, times));
        }
        return statuses;
    }

    /** Adds one who asks and stays. Gives the status of the answer. */
    public int join(int port, String request) throws IOException {
        connect(port, 1);
        send(sockets.getLast(), request);
        return statuses(sockets.getLast(), 1).getFirst();
    }

    /** Sends the text on each connection, and reads nothing. */
    public void send(String request) throws IOException {
        for (Socket socket : sockets) {
            send(socket, request);
        }
    }

    private static void send(Socket socket, String requests) throws IOException {
        try {
            socket.getOutputStream().write(requests.getBytes(US_ASCII));
        } catch (SocketException turnedAway) {
            socket.close();
        }
    }

    /** A connection that is kept waiting, rather than answered or closed, fails with a time-out. */
    private static List<Integer> statuses(Socket socket, int expected) throws IOException {
        List<Integer> statuses = new ArrayList<>();
        try {
            var answers = new BufferedReader(new InputStreamReader(socket.getInputStream(), US_ASCII));
            while (statuses.size() < expected) {
                String line = answers.readLine();
                if (line == null) {
                    break;
                } else if (line.startsWith(STATUS_LINE)) {
                    statuses.add(Integer.parseInt(line, STATUS_LINE.length(), STATUS_LINE.length() + 3, 10));
                }
            }
            return statuses;
        } catch (SocketException turnedAway) {
            return statuses;
        }
    }

    @Override
    public void close() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
