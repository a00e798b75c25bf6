package org.ispar.dat.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.land.Scene;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneryTest {
    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.25, 0.5, 0.75})
    void aPitchedRockKeepsItsPitchAtAnyHeadingAndDoesNotLean(double chance) {
        var east = new Vector3(1, 0, 0);
        var base = new Frame(Vector3.ZERO, Quaternion.about(east, 0.04));
        var rock = new Scene.Item(DataId.NONE, base, 1, 0, 0, 1, 1, 360, 0, 1, 0, 0, 0);

        var turn = Scenery.rotation(rock, chance, new Vector3(0, 0, 1));

        assertThat(turn.heading()).isCloseTo((float) (360 * chance), within(0.01f));
        assertThat(turn.rotate(new Vector3(0, 1, 0)).z()).isCloseTo(0.04f, within(1e-4f));
        assertThat(turn.rotate(east).z()).isCloseTo(0, within(1e-4f));
    }
}
