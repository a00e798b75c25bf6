package org.ispar.core.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import org.ispar.core.identity.CellId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpaceTest {
    private static final Position SQUARE = at("A9B40019", 84, 7.1f);

    @ParameterizedTest
    @ValueSource(floats = {0, 45, 90, 180, 271.5f})
    void aHeadingSurvivesBeingARotation(float degrees) {
        assertThat(Quaternion.ofHeading(degrees).heading()).isCloseTo(degrees, within(0.001f));
    }

    @Test
    void aFrameFacingEastHasItsFrontToTheEast() {
        var frame = new Frame(new Vector3(10, 20, 0), Quaternion.ofHeading(90));
        var ahead = new Vector3(0, 2, 1);

        assertNear(frame.toOuter(ahead), new Vector3(12, 20, 1));
        assertNear(frame.toInner(frame.toOuter(ahead)), ahead);
        assertThat(frame.toOuter(frame).rotation().heading()).isCloseTo(180, within(0.001f));
    }

    @Test
    void distanceIsMeasuredAcrossLandblocks() {
        assertThat(at("A9B40039", 190, 0).distanceTo(at("AAB40001", 1, 4))).isEqualTo(5);
    }

    @Test
    void aMoveOutdoorsFindsItsCellAndLandblock() {
        assertThat(at("A9B40001", 1, 1).movedBy(new Vector3(-2, 30, 0)))
                .isEqualTo(at("A8B4003A", 191, 31));
    }

    @Test
    void aMoveIndoorsKeepsItsCell() {
        assertThat(at("01D90108", 1, -1).movedBy(new Vector3(-2, -30, 0)))
                .isEqualTo(at("01D90108", -1, -31));
    }

    @Test
    void aPositionWithNoCellOrNoNumberIsImpossible() {
        assertThat(SQUARE.isPossible()).isTrue();
        assertThat(at("A9B40019", Float.NaN, 0).isPossible()).isFalse();
        assertThat(at("0", 1, 1).isPossible()).isFalse();
    }

    @Test
    void mapCoordinatesAreThoseThatPlayersKnow() {
        assertThat(MapCoordinates.of(SQUARE)).hasToString("42.1N, 33.6E");
        assertThat(MapCoordinates.of(SQUARE).atHeight(0).orElseThrow().distanceTo(SQUARE))
                .isLessThan(0.01f);
        assertThat(MapCoordinates.parse("1.5s,2W")).isEqualTo(new MapCoordinates(-1.5, -2));
    }

    @Test
    void textOfAnotherShapeIsRefusedWithAnExample() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> MapCoordinates.parse("42.1 33.6"))
                .withMessageContainingAll("'42.1 33.6'", "42.1N 33.6E");
    }

    @Test
    void aPlaceOffTheMapGivesNothing() {
        assertThat(new MapCoordinates(103, 0).atHeight(0)).isEmpty();
    }

    private static Position at(String cell, float x, float y) {
        return new Position(CellId.parse(cell), new Vector3(x, y, 0), Quaternion.IDENTITY);
    }

    private static void assertNear(Vector3 actual, Vector3 expected) {
        assertThat(actual.minus(expected).length()).as("%s", actual).isLessThan(0.001f);
    }
}
