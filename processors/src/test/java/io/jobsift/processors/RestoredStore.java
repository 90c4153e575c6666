package io.jobsift.processors;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import org.apache.kafka.common.utils.Bytes;
import org.apache.kafka.streams.state.KeyValueBytesStoreSupplier;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.Stores;

/** A store in memory that starts with entries, as after a restore. */
record RestoredStore(String name, Map<String, byte[]> entries) implements KeyValueBytesStoreSupplier {
    @Override
    public KeyValueStore<Bytes, byte[]> get() {
        KeyValueStore<Bytes, byte[]> store = Stores.inMemoryKeyValueStore(name).get();
        entries.forEach((key, value) -> store.put(Bytes.wrap(key.getBytes(UTF_8)), value));
        return store;
    }

    @Override
    public String metricsScope() {
        return "in-memory";
    }
}
