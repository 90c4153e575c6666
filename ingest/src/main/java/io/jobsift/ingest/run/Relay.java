package io.jobsift.ingest.run;

import io.jobsift.ingest.IoFailures;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.Pipe;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Carries one output stream of the command to where it would have gone, and copies it.
 *
 * <p>The pipe is our own, since the JVM closes a {@link Process}'s pipes when it exits, and that would kill children
 * that it left in the background.
 */
final class Relay implements Runnable {
    private static final Path DESCRIPTORS = Path.of("/proc/self/fd");
    private static final int BUFFER_BYTES = 64 * 1024;

    /** No pipe holds more, so whatever the command wrote before its end is within so many bytes. */
    private static final int LARGEST_PIPE = 1 << 20;

    private final Capture.Channel channel;
    private final Capture capture;
    private final Supervisor supervisor;
    private final Pipe pipe;
    private final List<Path> ends;
    private final Path name;
    private final Selector selector;
    private final Thread thread;
    private volatile boolean leaving;
    private volatile boolean heldUp;
    private volatile @Nullable String missing;

    /** Throws where the system has no {@code /proc} through which a pipe can be named. */
    Relay(Capture.Channel channel, Capture capture, Supervisor supervisor) throws IOException {
        this.channel = channel;
        this.capture = capture;
        this.supervisor = supervisor;
        this.selector = Selector.open();
        Map<Path, Path> before = pipes();
        this.pipe = Pipe.open();
        Map<Path, Path> added = pipes();
        added.keySet().removeAll(before.keySet());
        if (added.size() != 2 || Set.copyOf(added.values()).size() != 1) {
            throw new IOException("the new pipe is not in " + DESCRIPTORS);
        }
        this.ends = List.copyOf(added.keySet());
        this.name = added.values().iterator().next();
        pipe.source().configureBlocking(false).register(selector, SelectionKey.OP_READ);
        this.thread = new Thread(this, "jobsift-" + channel.sourceName());
        thread.setDaemon(true);
    }

    private static Map<Path, Path> pipes() throws IOException {
        try (Stream<Path> descriptors = Files.list(DESCRIPTORS)) {
            return descriptors
                    .filter(descriptor -> target(descriptor).toString().startsWith("pipe:"))
                    .collect(Collectors.toMap(descriptor -> descriptor, Relay::target));
        }
    }

    private static Path target(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor);
        } catch (IOException closed) {
            return Path.of("");
        }
    }

    /** A name for the pipe. Linux opens it for reading or writing through either end's. */
    File file() {
        return ends.stream()
                .filter(end -> target(end).equals(name))
                .findFirst()
                .orElse(ends.get(0))
                .toFile();
    }

    /** Once the command has its end of the pipe. */
    void start() {
        thread.start();
    }

    @Override
    public void run() {
        try (Pipe.SourceChannel source = pipe.source();
                selector) {
            pipe.sink().close();
            carry(source);
        } catch (IOException e) {
            missing = "The rest of " + channel.sourceName() + " was not read: " + IoFailures.of(e) + ".";
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void carry(Pipe.SourceChannel source) throws IOException, InterruptedException {
        FileChannel out = new FileOutputStream(
                        channel == Capture.Channel.STDOUT ? FileDescriptor.out : FileDescriptor.err)
                .getChannel();
        ByteBuffer buffer = ByteBuffer.allocateDirect(BUFFER_BYTES);
        long afterLeaving = 0;
        while (true) {
            boolean left = leaving;
            int count = source.read(buffer.clear());
            if (count < 0) {
                return;
            }
            if (count > 0) {
                byte[] bytes = new byte[count];
                buffer.flip().get(0, bytes);
                supervisor.output(channel.sourceName(), bytes);
                heldUp = true;
                capture.add(channel, bytes);
                pass(buffer, out);
                heldUp = false;
            } else if (!left) {
                selector.select();
                selector.selectedKeys().clear();
            }
            afterLeaving += left ? count : 0;
            if (left && (count == 0 || afterLeaving > LARGEST_PIPE)) {
                handOver();
                return;
            }
        }
    }

    /** If the reader has gone this throws, which closes our pipe: the command gets the SIGPIPE it would have got. */
    private void pass(ByteBuffer bytes, FileChannel out) throws IOException, InterruptedException {
        try {
            while (bytes.hasRemaining()) {
                if (out.write(bytes) == 0) {
                    // Another process has made the stream non-blocking.
                    Thread.sleep(1);
                }
            }
        } catch (IOException e) {
            String target =
                    target(DESCRIPTORS.resolve(String.valueOf(descriptor()))).toString();
            if (target.startsWith("pipe:")
                    || target.startsWith("socket:")
                    || IoFailures.of(e).contains("Broken pipe")) {
                throw new IOException("its reader had gone", e);
            }
            missing = "Some of " + channel.sourceName() + " could not be written where it was going: "
                    + IoFailures.of(e) + ".";
        }
    }

    /** A {@code cat} carries the stream from here on, and ends with the last writer. */
    private void handOver() throws IOException {
        missing = "The command left processes behind that still held its " + channel.sourceName()
                + "; what they printed later was not read.";
        new ProcessBuilder("/bin/sh", "-c", "trap '' INT QUIT; command -p cat >&" + descriptor())
                .inheritIO()
                .redirectInput(file())
                .redirectOutput(
                        channel == Capture.Channel.STDOUT
                                ? ProcessBuilder.Redirect.INHERIT
                                : ProcessBuilder.Redirect.DISCARD)
                .redirectError(
                        channel == Capture.Channel.STDERR
                                ? ProcessBuilder.Redirect.INHERIT
                                : ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private int descriptor() {
        return channel == Capture.Channel.STDOUT ? 1 : 2;
    }

    /** Returns whether the stream has been carried to its end, or handed over. */
    boolean await(Duration time) throws InterruptedException {
        thread.join(Math.max(1, time.toMillis()));
        return !thread.isAlive();
    }

    /** Whether the command may be silent only because its output is not being taken. */
    boolean isHeldUp() {
        return heldUp;
    }

    /** Stops at what is in the pipe now, even if a process still holds it. */
    void leave() {
        leaving = true;
        selector.wakeup();
    }

    Optional<String> missing() {
        return Optional.ofNullable(missing);
    }
}
