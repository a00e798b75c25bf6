package org.ispar.core.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {
    private static final int RETAIL_SPELLS = 6266;

    private record CountingKey(int value, AtomicInteger comparisons) {
        @Override
        public boolean equals(Object other) {
            comparisons.incrementAndGet();
            return other instanceof CountingKey key && value == key.value;
        }

        @Override
        public int hashCode() {
            return value;
        }
    }

    @Test
    void aLookUpInALargeTableComparesOneKey() {
        var comparisons = new AtomicInteger();
        var table =
                new Table<>(
                        0,
                        IntStream.range(0, RETAIL_SPELLS)
                                .mapToObj(i -> Map.entry(new CountingKey(i, comparisons), i))
                                .toList());

        for (int i = 0; i < RETAIL_SPELLS; i++) {
            assertThat(table.find(new CountingKey(i, comparisons))).isEqualTo(i);
        }

        assertThat(comparisons).hasValue(RETAIL_SPELLS);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 400})
    void theFirstOfTwoEntriesWithOneKeyWins(int size) {
        var table =
                new Table<>(
                        0, IntStream.range(0, size).mapToObj(i -> Map.entry(i / 2, i)).toList());

        assertThat(table.find(1)).isEqualTo(2);
        assertThat(table.find(size)).isNull();
    }
}
