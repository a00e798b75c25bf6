package org.ispar.window.models;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.dat.record.geometry.DegradeList.Level;
import org.ispar.window.draw.Facing;
import org.junit.jupiter.api.Test;

class DetailLevelTest {
    private static final DataId NAMED = new DataId(0x010028CA);
    private static final DataId FINE = new DataId(0x01000001);
    private static final Level GONE = level(DataId.NONE, 1, Float.MAX_VALUE);

    @Test
    void aMarkerIsNotDrawn() {
        assertThat(levels(level(NAMED, 1, 0), GONE)).isEmpty();
    }

    @Test
    void eachLevelLastsFiftyMetresBeyondItsFarEdgeAndTheFirstNeedNotBeTheNamedMesh() {
        assertThat(levels(level(FINE, 1, 12), level(NAMED, 5, 45), GONE))
                .containsExactly(
                        new DetailLevel(FINE, Facing.FIXED, 62),
                        new DetailLevel(NAMED, Facing.ABOUT_Z, 95));
    }

    @Test
    void aLevelThatEndsAtOnceIsPassedOverAndTheLastNeverEnds() {
        assertThat(levels(level(FINE, 1, 0), level(NAMED, 1, 50)))
                .containsExactly(new DetailLevel(NAMED, Facing.FIXED, Float.POSITIVE_INFINITY));
    }

    @Test
    void aMeshWithoutLevelsIsDrawnAsItIs() {
        assertThat(levels())
                .containsExactly(new DetailLevel(NAMED, Facing.UNSTATED, Float.POSITIVE_INFINITY));
    }

    private static List<DetailLevel> levels(Level... levels) {
        return DetailLevel.of(NAMED, List.of(levels));
    }

    private static Level level(DataId mesh, int mode, float metres) {
        return new Level(mesh, mode, 0, metres, metres);
    }
}
