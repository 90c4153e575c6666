package io.jobsift.processors.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.kafka.common.serialization.Serdes;
import org.apache.kafka.streams.processor.api.MockProcessorContext;
import org.apache.kafka.streams.state.KeyValueStore;
import org.apache.kafka.streams.state.Stores;
import org.junit.jupiter.api.Test;

class UnitOfWorkTest {
    private final UnitOfWork work = new UnitOfWork();
    private final KeyValueStore<String, byte[]> committed = openStore();
    private final Store store = new Store(committed, work, () -> 0);
    private final Table<String> table = new Table<>(store, "t", String.class);

    @Test
    void workThatFailsHalfWayHasWrittenNothing() {
        table.put("a", "old");

        assertThat(work.run(() -> {
                    table.put("a", "new");
                    table.put("b", "new");
                    throw new IllegalStateException("half way");
                }))
                .isPresent();

        assertThat(table.values("")).containsExactly("old");
    }

    @Test
    void aPartThatFailsTakesBackItsOwnWritesAlone() {
        work.run(() -> {
            table.put("a", "outer");
            work.run(() -> {
                table.remove("a");
                throw new IllegalStateException("inner");
            });
            assertThat(table.get("a")).contains("outer");
            assertThat(committed.get("t/a")).isNull();
        });

        assertThat(table.get("a")).contains("outer");
    }

    @Test
    void aCachedValueThatFailedWorkChangedIsReadAgain() {
        Table<int[]> cached = new Table<>(store, "c", int[].class).cached();
        cached.put("a", new int[] {1});
        assertThat(cached.get("a").orElseThrow()).isSameAs(cached.get("a").orElseThrow());

        work.run(() -> {
            cached.get("a").orElseThrow()[0] = 2;
            cached.put("b", new int[] {3});
            throw new IllegalStateException("half way");
        });

        assertThat(cached.get("a").orElseThrow()).containsExactly(1);
        assertThat(cached.get("b")).isEmpty();
        cached.remove("a");
        assertThat(cached.get("a")).isEmpty();
    }

    @Test
    void aScanSeesWhatIsStagedInItsPlace() {
        List.of("b", "d", "f").forEach(key -> table.put(key, "old " + key));
        work.run(() -> {
            List.of("a", "d", "g").forEach(key -> table.put(key, "new " + key));
            table.remove("f");
            assertThat(table.values("")).containsExactly("new a", "old b", "new d", "new g");
        });
    }

    private static KeyValueStore<String, byte[]> openStore() {
        KeyValueStore<String, byte[]> store = Stores.keyValueStoreBuilder(
                        Stores.inMemoryKeyValueStore("store"), Serdes.String(), Serdes.ByteArray())
                .withLoggingDisabled()
                .build();
        store.init(new MockProcessorContext<>().getStateStoreContext(), store);
        return store;
    }
}
