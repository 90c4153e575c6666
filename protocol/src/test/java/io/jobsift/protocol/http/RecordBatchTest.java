package io.jobsift.protocol.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.jobsift.protocol.SpoolRecord;
import io.jobsift.schemas.FormatException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class RecordBatchTest {
    @ParameterizedTest
    @CsvSource({"0, 10, 0", "12000, 1, 3", "9, 262144, 3"})
    void recordsKeepTheirOrderInBodiesThatAnyProxyTakes(int count, int size, int bodies) {
        List<SpoolRecord> records = IntStream.range(0, count)
                .mapToObj(number -> new SpoolRecord("t", "ké" + number, new byte[size]))
                .toList();

        List<byte[]> encoded = RecordBatch.encode(records, 1_000_000);

        assertThat(encoded).hasSize(bodies).allMatch(body -> body.length < 1 << 20);
        assertThat(encoded.stream()
                        .flatMap(body -> RecordBatch.decode(body).stream())
                        .map(record -> record.key() + record.value().length)
                        .toList())
                .isEqualTo(records.stream().map(record -> record.key() + size).toList());
    }

    @Test
    void versionOneStillOpensAndEveryCutIsRefused() {
        byte[] body = HexFormat.of().parseHex("01" + "0000000174" + "000000016b" + "000000020102");

        assertThat(RecordBatch.decode(body).get(0).value()).containsExactly(1, 2);
        IntStream.range(2, body.length)
                .forEach(length -> assertThatThrownBy(() -> RecordBatch.decode(Arrays.copyOf(body, length)))
                        .isInstanceOf(FormatException.class));
    }
}
