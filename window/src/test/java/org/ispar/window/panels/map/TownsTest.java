package org.ispar.window.panels.map;

import static org.assertj.core.api.Assertions.assertThat;

import org.ispar.core.identity.LandblockId;
import org.junit.jupiter.api.Test;

class TownsTest {
    @Test
    void aWorldThatIsBuiltWhereDerethIsHasItsTowns() {
        var built = Towns.DERETH.stream().skip(5).map(Towns.Town::landblock).toList();

        assertThat(Towns.given(built::contains))
                .anyMatch(town ->
                        town.name().equals("Holtburg")
                                && town.landblock().equals(new LandblockId(0xA9, 0xB4)));
    }

    @Test
    void aFewVillagesInTheSamePlacesAreNotDereth() {
        var built = Towns.DERETH.stream().limit(5).map(Towns.Town::landblock).toList();

        assertThat(Towns.given(built::contains)).isEmpty();
    }
}
