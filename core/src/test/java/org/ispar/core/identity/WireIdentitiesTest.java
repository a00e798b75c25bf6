package org.ispar.core.identity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WireIdentitiesTest {
    @Test
    void identitiesAreUnsigned() {
        assertThat(ObjectGuid.parse(" 0x8000060a "))
                .hasToString("0x8000060A")
                .isGreaterThan(ObjectGuid.parse("50000001"));
        assertThat(DataId.parse("FFFF0001")).isGreaterThan(DataId.parse("1"));
        assertThat(new SpellId(-1)).hasToString("4294967295");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0x", "-1", "+1", "0x123456789", "sword", "１２"})
    void otherTextIsRefusedByName(String text) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ObjectGuid.parse(text))
                .withMessageStartingWith("'" + text + "' is not a guid");
    }

    @Test
    void aPlayerIsKnownByTheRangeOfItsGuid() {
        assertThat(new ObjectGuid(0x50000001).isPlayer()).isTrue();
        assertThat(new ObjectGuid(0x7A9B4001).isPlayer()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "A9B40001, true, false",
        "A9B40040, true, false",
        "A9B40041, false, false",
        "A9B40100, false, true",
        "A9B4FFFE, false, false",
        "A9B40000, false, false"
    })
    void aCellIsOutdoorsIndoorsOrImpossible(String text, boolean outdoors, boolean indoors) {
        var cell = CellId.parse(text);

        assertThat(cell.landblock()).isEqualTo(new LandblockId(0xA9, 0xB4));
        assertThat(cell.isOutdoors()).isEqualTo(outdoors);
        assertThat(cell.isIndoors()).isEqualTo(indoors);
        assertThat(cell.isPossible()).isEqualTo(outdoors || indoors);
    }

    @Test
    void outdoorCellsRunNorthWithinEachColumn() {
        var landblock = new LandblockId(0xA9, 0xB4);

        assertThat(landblock.outdoorCellAt(84, 7.1f)).hasToString("0xA9B40019");
        assertThat(landblock.outdoorCellAt(-5, 500)).hasToString("0xA9B40008");
        assertThat(landblock.stepsTo(new LandblockId(0xAA, 0xB2))).isEqualTo(2);
    }
}
