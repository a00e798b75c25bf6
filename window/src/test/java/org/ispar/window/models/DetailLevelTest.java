package org.ispar.window.models;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.dat.record.geometry.DegradeList;
import org.ispar.dat.record.geometry.DegradeList.Level;
import org.ispar.window.draw.Facing;
import org.junit.jupiter.api.Test;

class DetailLevelTest {
    private static final DataId NAMED = new DataId(0x010028CA);
    private static final DataId FINE = new DataId(0x01000001);
    private static final Level GONE = level(DataId.NONE, 1, Float.MAX_VALUE);

    @Test
    void aMarkerIsNotDrawn() {
        assertThat(finest(level(NAMED, 1, 0), GONE)).isEqualTo(DetailLevel.NOTHING);
    }

    @Test
    void aMeshThatVanishesOnlyFarAwayIsDrawnAtItsFinest() {
        assertThat(finest(level(FINE, 5, 10), level(NAMED, 1, 50), GONE))
                .isEqualTo(new DetailLevel(FINE, Facing.ABOUT_Z));
    }

    @Test
    void aMeshThatNeverVanishesIsNoMarker() {
        assertThat(finest(level(FINE, 1, 0), level(NAMED, 1, 50)))
                .isEqualTo(new DetailLevel(FINE, Facing.FIXED));
    }

    @Test
    void aMeshWithoutLevelsIsDrawnAsItIs() {
        assertThat(List.of(finest(), DetailLevel.finest(NAMED, null)))
                .containsOnly(new DetailLevel(NAMED, Facing.UNSTATED));
    }

    private static DetailLevel finest(Level... levels) {
        return DetailLevel.finest(NAMED, new DegradeList(new DataId(0x11000118), List.of(levels)));
    }

    private static Level level(DataId mesh, int mode, float metres) {
        return new Level(mesh, mode, 0, metres, metres);
    }
}
