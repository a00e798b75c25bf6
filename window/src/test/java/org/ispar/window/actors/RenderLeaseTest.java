package org.ispar.window.actors;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.mapping.EntityIds;
import org.ispar.window.puppets.AnimatedModel;
import org.junit.jupiter.api.Test;

class RenderLeaseTest {
    @Test
    void aStalledWindowKeepsTheLatestCue() {
        var role = new RenderLease(new EntityIds().next(), new ObjectGuid(0x50000001));
        Consumer<AnimatedModel> show = puppet -> puppet.opacity = 1;
        for (int i = 0; i < 100; i++) {
            role.cue(puppet -> puppet.opacity = 0);
        }

        role.cue(show);

        assertThat(Stream.generate(role::nextCue).takeWhile(Objects::nonNull).toList())
                .hasSize(16)
                .last()
                .isSameAs(show);
    }
}
