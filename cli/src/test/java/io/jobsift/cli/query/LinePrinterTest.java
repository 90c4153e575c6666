package io.jobsift.cli.query;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class LinePrinterTest {
    private static String printed(String wanted, boolean toTerminal, String log, int cut) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        LinePrinter printer = new LinePrinter(new PrintStream(out, true, UTF_8), wanted, toTerminal);
        byte[] bytes = log.getBytes(UTF_8);
        printer.print(Arrays.copyOfRange(bytes, 0, cut), false);
        printer.print(Arrays.copyOfRange(bytes, cut, bytes.length), false);
        printer.finish();
        return out.toString(UTF_8);
    }

    @Test
    void findsTheSameLinesWhereverTheBytesAreCut() {
        for (int cut = 0; cut < 20; cut++) {
            assertThat(printed("é.", false, "one é.\r\ntwo éx\nthree é.", cut)).isEqualTo("one é.\r\nthree é.\n");
        }
    }

    @Test
    void aPipeGetsTheBytesAndATerminalOnlyText() {
        String log = "\u001b[31mred\u001b[0m\u001b]0;title\u0007\r\nlast";

        assertThat(printed(null, false, log, 3)).isEqualTo(log);
        assertThat(printed(null, true, log, 3)).isEqualTo("red\ufffd]0;title\ufffd\nlast\n");
    }
}
