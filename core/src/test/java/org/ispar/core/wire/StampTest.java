package org.ispar.core.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StampTest {
    @ParameterizedTest
    @CsvSource({"1, 0", "0x7FFF, 0", "0, 0xFFFF", "5, 0xFFF0", "0, 0x8000", "1, 0x8001"})
    void ofTwoStampsOneIsNewerAndAtHalfATurnItIsTheSmaller(int newer, int older) {
        assertThat(new Stamp(newer).isNewerThan(new Stamp(older))).isTrue();
        assertThat(new Stamp(older).isNewerThan(new Stamp(newer))).isFalse();
    }

    @Test
    void aStampIsNotNewerThanItself() {
        assertThat(new Stamp(7).isNewerThan(new Stamp(7))).isFalse();
    }

    @Test
    void aStampWrapsAtSixteenBits() {
        assertThat(new Stamp(0xFFFF).next()).isEqualTo(Stamp.ZERO);
        assertThatIllegalArgumentException().isThrownBy(() -> new Stamp(0x10000));
    }
}
