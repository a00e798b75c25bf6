package org.ispar.protocol.message.movement;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.wire.WireReader;
import org.junit.jupiter.api.Test;

class MotionIndexTest {
    @Test
    void aMotionIsFoundByItsLowBits() {
        var in = new WireReader(new byte[] {5, 0, 0x3D, 0, 0x77, 0x77});

        assertThat(CommandIndex.read(in)).isSameAs(MotionCommand.WALK_FORWARD);
        assertThat(StanceIndex.read(in)).isSameAs(MotionStance.NON_COMBAT);
        assertThat(CommandIndex.read(in).value()).isEqualTo(0x7777);
    }
}
