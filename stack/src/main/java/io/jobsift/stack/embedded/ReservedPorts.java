package io.jobsift.stack.embedded;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/**
 * Keeps loopback ports for servers that start later, until this process ends.
 *
 * <p>A port that is only found free may go to any program's next connection or listener before its server is up. So a
 * socket stays bound to it without listening. Linux then gives the port to nobody who asks for just any, and still lets
 * a server with {@code SO_REUSEADDR} listen there.
 */
public final class ReservedPorts {
    private static final List<Socket> HELD = new ArrayList<>();

    private ReservedPorts() {}

    /** A free port, different at each call. */
    public static synchronized int any() {
        try {
            return hold(0);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot get a free port: " + e.getMessage(), e);
        }
    }

    /** False if the port is in use, not allowed, or reserved here already. */
    static synchronized boolean reserve(int port) throws IOException {
        try {
            return port != 0 && HELD.stream().noneMatch(held -> held.getLocalPort() == port) && hold(port) == port;
        } catch (BindException | IllegalArgumentException unavailable) {
            return false;
        }
    }

    private static int hold(int port) throws IOException {
        Socket socket = new Socket();
        try {
            socket.setReuseAddress(true);
            socket.bind(new InetSocketAddress(InetAddress.getAllByName(Ports.LOOPBACK)[0], port));
        } catch (IOException | IllegalArgumentException e) {
            socket.close();
            throw e;
        }
        HELD.add(socket);
        return socket.getLocalPort();
    }
}
