package org.ispar.core.mapping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.Serializable;
import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.ispar.core.mapping.EntityIds.Numbered;
import org.junit.jupiter.api.Test;

class EntityIdTest {
    @Test
    void oneIsTheFirstValidSequenceAndZeroIsNone() {
        assertThat(new EntityIds().next()).isEqualTo(new Numbered(1)).hasToString("entity#1");
        assertThatIllegalArgumentException().isThrownBy(() -> new Numbered(0));
        assertThatIllegalArgumentException().isThrownBy(() -> new Numbered(-1));
    }

    @Test
    void anAllocatorNeverRepeatsAnId() {
        var ids = new EntityIds();

        assertThat(Stream.generate(ids::next).limit(1000)).doesNotHaveDuplicates();
    }

    @Test
    void nothingCanStoreOrSendOne() {
        assertThat(new Numbered(1)).isNotInstanceOf(Serializable.class);
        assertThat(Numbered.class.getConstructors()).isEmpty();
        assertThat(Numbered.class.getDeclaredMethods())
                .filteredOn(method -> !method.isSynthetic())
                .extracting(Method::getName)
                .containsExactlyInAnyOrder("equals", "hashCode", "toString");
    }
}
