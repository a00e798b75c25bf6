package org.ispar.client.creation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColorNamesTest {
    /** The numbers are those of CSS's colours of these names, or of their near kin. */
    @ParameterizedTest
    @CsvSource({
        "0x000000,black",
        "0xFFFFFF,white",
        "0x808080,grey",
        "0xFF0000,red",
        "0xDC143C,red",
        "0xFFA500,orange",
        "0x8B4513,brown",
        "0xD2B48C,tan",
        "0xFFFF00,yellow",
        "0x008000,green",
        "0x008080,teal",
        "0x000050,dark blue",
        "0xB0C4DE,light blue",
        "0x800080,purple",
        "0xFF69B4,pink"
    })
    void aColourGetsThePlainWordForIt(int rgb, String name) {
        assertThat(ColorNames.of(rgb)).isEqualTo(name);
    }
}
