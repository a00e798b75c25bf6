package org.ispar.core.mapping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class WowGuidTest {
    private static final long MAX_WORD = 0xFFFF_FFFFL;

    @Test
    void theLargestWordsRoundTripThroughExactlySixteenHexDigits() {
        var largest = new WowGuid(MAX_WORD, MAX_WORD);

        assertThat(largest).hasToString("FFFFFFFFFFFFFFFF");
        assertThat(WowGuid.parse("ffffffffffffffff").orElseThrow()).isEqualTo(largest);
    }

    @Test
    void theHighWordComesFirstAndBothArePadded() {
        assertThat(new WowGuid(1, 0x8000_0002L)).hasToString("0000000180000002");
        assertThat(WowGuid.parse("0000000180000002").orElseThrow())
                .isEqualTo(new WowGuid(1, 0x8000_0002L));
    }

    @Test
    void overflowIsRejected() {
        assertThatIllegalArgumentException().isThrownBy(() -> new WowGuid(MAX_WORD + 1, 0));
        assertThat(WowGuid.parse(0, MAX_WORD + 1)).isInstanceOf(Parsed.Malformed.class);
        assertThat(WowGuid.parse(0, -1)).isInstanceOf(Parsed.Malformed.class);
        assertThat(WowGuid.parse("10000000000000000")).isInstanceOf(Parsed.Malformed.class);
        assertThat(WowGuid.parse("-000000000000001")).isInstanceOf(Parsed.Malformed.class);
    }

    @Test
    void zeroRemainsDetectable() {
        assertThat(new WowGuid(0, 0).isZero()).isTrue();
        assertThat(new WowGuid(1, 0).isZero()).isFalse();
        assertThat(new WowGuid(0, 1).isZero()).isFalse();
    }
}
