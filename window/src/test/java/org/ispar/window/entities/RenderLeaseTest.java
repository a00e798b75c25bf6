package org.ispar.window.entities;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.mapping.EntityIds;
import org.ispar.window.animation.AnimatedModel;
import org.junit.jupiter.api.Test;

class RenderLeaseTest {
    @Test
    void aStalledWindowKeepsTheLatestCue() {
        var lease = new RenderLease(new EntityIds().next(), new ObjectGuid(0x50000001));
        Consumer<AnimatedModel> show = animated -> animated.opacity = 1;
        for (int i = 0; i < 100; i++) {
            lease.queue(animated -> animated.opacity = 0);
        }

        lease.queue(show);

        assertThat(Stream.generate(lease::nextEffect).takeWhile(Objects::nonNull).toList())
                .hasSize(16)
                .last()
                .isSameAs(show);
    }
}
