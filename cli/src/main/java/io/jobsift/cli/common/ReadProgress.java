package io.jobsift.cli.common;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** A progress bar on a terminal's stderr, for files that take long enough to want one. */
public final class ReadProgress {
    private static final long LONG_FILE = 200L << 20;
    private static final int WIDTH = 79;

    private static volatile boolean several;

    private ReadProgress() {}

    /** Files are about to be read side by side, and their bars would overwrite each other. */
    public static void turnOff() {
        several = true;
    }

    static InputStream watch(InputStream in, LogFile file) throws IOException {
        Path path = file.path();
        long size = path != null && !several && Terminal.stderrIsTerminal() ? Files.size(path) : 0;
        return size < LONG_FILE ? in : Bar.around(in, Terminal.safe(file.name()), size);
    }

    /** Apart, so that the library is loaded only when a bar is drawn. */
    private static final class Bar {
        private Bar() {}

        static InputStream around(InputStream in, String name, long size) {
            return ProgressBar.wrap(
                    in,
                    new ProgressBarBuilder()
                            .setTaskName(name)
                            .setInitialMax(size)
                            .setUnit(" MiB", 1 << 20)
                            .setStyle(ProgressBarStyle.ASCII)
                            .setUpdateIntervalMillis(200)
                            .setConsumer(new ConsoleProgressBarConsumer(Terminal.err(), WIDTH))
                            .clearDisplayOnFinish());
        }
    }
}
