package org.ispar.core.mapping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.stream.Stream;
import org.ispar.core.identity.EntityId;
import org.ispar.core.identity.ObjectGuid;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class EntityRegistryTest {
    private static final ContentId RAT = new ContentId("00000000-0000-0000-0000-000000000007");

    static Stream<Arguments> guids() {
        return Stream.of(
                Arguments.of(new ObjectGuid(0x8000_0001), new ObjectGuid(1)),
                Arguments.of(new WowGuid(0xF130_0000L, 1), new WowGuid(0, 1)));
    }

    @ParameterizedTest
    @MethodSource("guids")
    <G> void anIdMapsToItsWireGuidAndItsContent(G rat, G unknown) {
        var registry = new EntityRegistry<G, EntityId>(new EntityIds());

        var first = registry.register(rat, RAT, id -> id);
        var second = registry.register(unknown, null, id -> id);

        assertThat(registry.idOf(rat)).contains(first);
        assertThat(registry.guidOf(first)).contains(rat);
        assertThat(registry.contentOf(first)).contains(RAT);
        assertThat(registry.contentOf(second)).isEmpty();
        assertThat(registry.entities()).containsExactly(first, second);
    }

    @ParameterizedTest
    @MethodSource("guids")
    <G> void aReusedGuidGetsANewIdWhichTheOldOneCannotRemove(G guid) {
        var registry = new EntityRegistry<G, EntityId>(new EntityIds());
        var old = registry.register(guid, null, id -> id);
        registry.remove(old);

        var current = registry.register(guid, null, id -> id);

        assertThat(registry.remove(old)).isFalse();
        assertThat(registry.guidOf(old)).isEmpty();
        assertThat(registry.entityOf(guid)).isEqualTo(current).isNotEqualTo(old);
    }

    @ParameterizedTest
    @MethodSource("guids")
    <G> void aGuidNamesOneEntityAtATime(G guid) {
        var registry = new EntityRegistry<G, EntityId>(new EntityIds());
        registry.register(guid, null, id -> id);

        assertThatIllegalStateException().isThrownBy(() -> registry.register(guid, null, id -> id));
        assertThat(registry.size()).isOne();
    }
}
