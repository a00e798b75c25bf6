package org.ispar.window.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrbitTest {
    private static final float TURN_SPEED = 129;

    @ParameterizedTest
    @ValueSource(floats = {1 / 144f, 1 / 60f, 1 / 10f})
    void aCharacterTurnsToWhereTheCameraLeadsAndStops(float seconds) {
        var orbit = new Orbit();
        float facing = 30;
        orbit.snapBehind(facing);
        orbit.follow(facing, seconds);
        orbit.lead(true);
        orbit.turn(-100, 0);

        for (float time = 0; time < 1; time += seconds) {
            facing += orbit.turnToFollow(seconds) * TURN_SPEED * seconds;
            orbit.follow(facing, seconds);
        }

        assertThat(orbit.heading()).isCloseTo(290, within(0.1f));
        assertThat(facing).isCloseTo(-70, within(3 + 140 * seconds));
        assertThat(orbit.turnToFollow(seconds)).isZero();
    }
}
