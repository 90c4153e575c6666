package io.jobsift.protocol;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.schemas.FormatException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Damages the stored frames. Each must be refused with a {@link FormatException}, or be read as something that can be
 * written and read again. For a longer search, pass {@code -Dfuzz.seed=N -Dfuzz.rounds=N}.
 */
class FramesFuzzTest {
    private static final long SEED = Long.getLong("fuzz.seed", 1);
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 1000);
    private static final Pattern SCALAR = Pattern.compile("\"[^\"]*\"|-?[0-9.]+|true|false");
    private static final List<String> ODD_VALUES = List.of(
            "null",
            "true",
            "[]",
            "[null]",
            "{}",
            "\"\"",
            "\"\\ud800\"",
            "\"chunk\"",
            "\"bytes\"",
            "\"NaN\"",
            "\"+1000000000-12-31T23:59:59Z\"",
            "\"1e999999999\"",
            "-1",
            "0.5",
            "1e999999999",
            "2147483648",
            "9223372036854775807",
            "-9223372036854775809",
            "9".repeat(2000),
            "[".repeat(2000),
            '"' + "x".repeat(5000) + '"');

    @ParameterizedTest
    @MethodSource("io.jobsift.protocol.FrameSamples#frames")
    void damagedBytesAreRefusedOrReadSoundly(String name) {
        byte[] sound = FrameSamples.frame(name);
        Random random = new Random(SEED);
        for (int round = 0; round < ROUNDS; round++) {
            byte[] frame =
                    random.nextInt(4) == 0 ? Arrays.copyOf(sound, random.nextInt(1, 2 * sound.length)) : sound.clone();
            for (int flips = random.nextInt(3); flips > 0; flips--) {
                int reach = random.nextInt(4) == 0 ? Math.min(FrameSamples.PREAMBLE, frame.length) : frame.length;
                frame[random.nextInt(reach)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            }
            assertRefusedOrSound(name, frame);
        }
    }

    @ParameterizedTest
    @MethodSource("io.jobsift.protocol.FrameSamples#frames")
    void anOddValueAnywhereIsRefusedOrReadSoundly(String name) {
        byte[] sound = FrameSamples.frame(name);
        String header = FrameSamples.header(sound);
        for (MatchResult scalar : SCALAR.matcher(header).results().toList()) {
            for (String odd : ODD_VALUES) {
                String changed = header.substring(0, scalar.start()) + odd + header.substring(scalar.end());
                assertRefusedOrSound(name, FrameSamples.withHeader(sound, changed));
            }
        }
    }

    /** Each of these could pass for a position or a status that the shipper never sent. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chunk     | "offset":512      | "offsed":512
            chunk     | "offset":512      | "offset":null
            chunk     | "offset":512      | "offset":""
            chunk     | "offset":512      | "offset":5.2
            closed    | "length":643      | "lenght":643
            ended     | "exit_code":134   | "exit_code":0.4
            log-block | "offset":512      | "offsed":512
            """)
    void aNumberIsNeverGuessed(String name, String sound, String damaged) {
        byte[] frame = FrameSamples.frame(name);
        byte[] changed =
                FrameSamples.withHeader(frame, FrameSamples.header(frame).replace(sound, damaged));

        assertThatThrownBy(() -> FrameSamples.reencode(name, changed)).isInstanceOf(FormatException.class);
    }

    @Test
    void aHeaderCannotSwallowTheLogsFirstBytes() {
        byte[] frame = FrameSamples.frame("chunk");
        ByteBuffer.wrap(frame).putInt(1, FrameSamples.header(frame).length() + 9);

        assertThatThrownBy(() -> Frames.shipment(frame)).isInstanceOf(FormatException.class);
    }

    private static void assertRefusedOrSound(String name, byte[] frame) {
        String shown = new String(frame, ISO_8859_1);
        byte[] once;
        try {
            once = FrameSamples.reencode(name, frame);
        } catch (FormatException refused) {
            assertThat(refused.getMessage()).as(shown).isNotBlank();
            return;
        } catch (RuntimeException e) {
            throw new AssertionError(shown, e);
        }
        assertThat(FrameSamples.reencode(name, once)).as(shown).isEqualTo(once);
    }
}
