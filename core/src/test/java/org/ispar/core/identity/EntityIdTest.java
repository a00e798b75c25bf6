package org.ispar.core.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.Serializable;
import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EntityIdTest {
    @Test
    void oneIsTheFirstValidSequenceAndZeroIsNone() {
        assertThat(new EntityId.Allocator().next())
                .isEqualTo(new EntityId(1))
                .hasToString("entity#1");
        assertThatIllegalArgumentException().isThrownBy(() -> new EntityId(0));
        assertThatIllegalArgumentException().isThrownBy(() -> new EntityId(-1));
    }

    @Test
    void anAllocatorNeverRepeatsAnId() {
        var ids = new EntityId.Allocator();

        assertThat(Stream.generate(ids::next).limit(1000)).doesNotHaveDuplicates();
    }

    @Test
    void nothingCanStoreOrSendOne() {
        assertThat(new EntityId(1)).isNotInstanceOf(Serializable.class);
        assertThat(EntityId.class.getConstructors()).isEmpty();
        assertThat(EntityId.class.getDeclaredMethods())
                .filteredOn(method -> !method.isSynthetic())
                .extracting(Method::getName)
                .containsExactlyInAnyOrder("equals", "hashCode", "toString");
    }
}
