package io.jobsift.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import io.jobsift.schemas.Json;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Spools and topics outlive a release, and nodes upgrade last, so every later release reads version 1's frames. */
class StoredFramesTest {
    @ParameterizedTest
    @MethodSource("io.jobsift.protocol.FrameSamples#frames")
    void aFrameKeepsEveryValueAndItsBytes(String name) throws IOException {
        byte[] stored = FrameSamples.frame(name);
        byte[] again = FrameSamples.reencode(name, stored);

        assertThat(Json.mapper().readTree(FrameSamples.header(again)))
                .isEqualTo(Json.mapper().readTree(FrameSamples.header(stored)));
        assertThat(FrameSamples.payload(again)).isEqualTo(FrameSamples.payload(stored));
    }

    @Test
    void everyKindOfShipmentHasASample() {
        assertThat(Shipment.class.getAnnotation(JsonSubTypes.class).value())
                .extracting(JsonSubTypes.Type::name)
                .containsExactlyInAnyOrderElementsOf(FrameSamples.SHIPMENTS);
    }

    @Test
    void aJobKeepsItsKey() {
        assertThat(Frames.shipment(FrameSamples.frame("chunk")).key()).isEqualTo("b84f875146ce4d0d3e5fb3fc/5c1e0a7d");
    }
}
