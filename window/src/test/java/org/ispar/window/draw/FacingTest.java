package org.ispar.window.draw;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class FacingTest {
    private static final Vector3f EAST_AND_DOWN = new Vector3f(0.6f, 0, -0.8f);

    @Test
    void anUprightSpriteSeenFromAboveKeepsItsPlaceAndHeight() {
        var matrix = turned(Facing.ABOUT_Z);

        assertColumn(matrix, 1, new Vector3f(1, 0, 0));
        assertColumn(matrix, 2, new Vector3f(0, 0, 3));
        assertColumn(matrix, 3, new Vector3f(4, 5, 6));
    }

    @Test
    void aFreeSpriteTurnsSquareToTheCamera() {
        assertColumn(turned(Facing.VIEWER), 1, EAST_AND_DOWN);
    }

    @Test
    void aFlatParticleTurnsOnlyIfItsMeshDoesNotSay() {
        assertThat(Facing.UNSTATED.ofParticle(true)).isEqualTo(Facing.VIEWER);
        assertThat(Facing.UNSTATED.ofParticle(false)).isEqualTo(Facing.UNSTATED);
        assertThat(Facing.ofMode(1).ofParticle(true)).isEqualTo(Facing.FIXED);
    }

    private static Matrix4x3f turned(Facing facing) {
        var matrix = new Matrix4x3f().translation(4, 5, 6).rotateZ(1).scale(1, 1, 3);
        facing.turn(matrix, EAST_AND_DOWN, null, new Vector3f(), new Quaternionf());
        return matrix;
    }

    private static void assertColumn(Matrix4x3f matrix, int column, Vector3f expected) {
        assertThat(matrix.getColumn(column, new Vector3f()).distance(expected)).isLessThan(1e-4f);
    }
}
