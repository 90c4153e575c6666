package io.jobsift.cli.e2e;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads from {@code /proc} where a process listens, and asks what answers there. */
final class Sockets {
    private static final String LISTENING = "0A";

    private Sockets() {}

    /** Sends Kafka's request DescribeCluster, version 0, which a broker and a controller both know. */
    static boolean answersDescribeCluster(int port) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout((int) Running.PATIENCE.toMillis());
            socket.getOutputStream().write(HexFormat.of().parseHex("0000000d003c000000000001ffff000000"));
            return socket.getInputStream().read() >= 0;
        } catch (ConnectException e) {
            throw e;
        } catch (SocketException reset) {
            return false;
        }
    }

    static Stream<String> listeningAddresses(ProcessHandle process) {
        return listeners(process).map(InetSocketAddress::getHostString);
    }

    static Stream<Integer> listeningPorts(ProcessHandle process) {
        return listeners(process).map(InetSocketAddress::getPort);
    }

    private static Stream<InetSocketAddress> listeners(ProcessHandle process) {
        Path proc = Path.of("/proc", Long.toString(process.pid()));
        try (Stream<Path> descriptors = Files.list(proc.resolve("fd"))) {
            Set<String> open = descriptors.flatMap(Sockets::target).collect(Collectors.toSet());
            List<InetSocketAddress> addresses = new ArrayList<>();
            for (Path table : Stream.of("net/tcp", "net/tcp6")
                    .map(proc::resolve)
                    .filter(Files::exists)
                    .toList()) {
                for (String row : Files.readAllLines(table)) {
                    String[] columns = row.strip().split("\\s+");
                    if (columns[3].equals(LISTENING) && open.contains("socket:[" + columns[9] + "]")) {
                        String[] local = columns[1].split(":");
                        addresses.add(new InetSocketAddress(address(local[0]), HexFormat.fromHexDigits(local[1])));
                    }
                }
            }
            return addresses.stream();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String address(String hexWords) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(hexWords.length() / 2).order(ByteOrder.nativeOrder());
        for (int at = 0; at < hexWords.length(); at += 8) {
            bytes.putInt(HexFormat.fromHexDigits(hexWords, at, at + 8));
        }
        return InetAddress.getByAddress(bytes.array()).getHostAddress();
    }

    private static Stream<String> target(Path descriptor) {
        try {
            return Stream.of(Files.readSymbolicLink(descriptor).toString());
        } catch (IOException closedMeanwhile) {
            return Stream.empty();
        }
    }
}
