package org.ispar.dat.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.dat.TestDats.number;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Vector3;
import org.ispar.dat.TestDats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LandscapeTest {
    private final Landscape landscape = new Landscape(TestDats.DATS);

    @Test
    void everyHeightNormalAndSplitIsAsInAce() {
        var rows = TestDats.rows("terrain.tsv");
        for (var row : rows) {
            var cell = CellId.parse(row.get("cell"));
            var ground = landscape.ground(cell.landblock());
            float x = number(row, "x");
            float y = number(row, "y");

            assertThat(ground.heightAt(x, y))
                    .as("%s", row)
                    .isCloseTo(number(row, "height"), within(0.001f));
            // A point on the edge of a triangle has no one normal.
            if (!row.get("nx").equals("-")) {
                var normal = new Vector3(number(row, "nx"), number(row, "ny"), number(row, "nz"));
                assertThat(ground.normalAt(x, y).minus(normal).length())
                        .as("%s", row)
                        .isLessThan(0.0001f);
            }
            assertThat(ground.isCutFromSouthWest(column(cell), row(cell)) ? "SW-NE" : "SE-NW")
                    .isEqualTo(row.get("split"));
        }
        assertThat(rows).hasSize(1012);
    }

    @Test
    void theGroundReachesItsFarEdgesAndMeetsItsNeighbour() {
        var west = landscape.ground(new LandblockId(0xA8, 0xB4));
        var east = landscape.ground(new LandblockId(0xA9, 0xB4));

        assertThat(west.heightAt(192, 100)).isCloseTo(east.heightAt(0, 100), within(0.0001f));
        assertThat(west.heightAt(500, 192)).isEqualTo(west.vertex(8, 8).z());
        assertThat(landscape.ground(new LandblockId(0xFF, 0xFF))).isNull();
    }

    @Test
    void everyCellHasTheTexturesThatAceGivesIt() {
        var rows = TestDats.rows("terrain-layers.tsv");
        for (var row : rows) {
            var cell = CellId.parse(row.get("cell"));

            var layers = landscape.ground(cell.landblock()).layers(column(cell), row(cell));

            assertThat(
                            List.of(
                                    cell.toString(),
                                    layers.base().texture().toString(),
                                    text(layers.overlays()),
                                    text(layers.roads())))
                    .containsExactlyElementsOf(row.values());
        }
        assertThat(rows).hasSize(128);
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 1", "1, 0, 0", "2, 1, 0", "3, 1, 1"})
    void theTopLeftOfAMaskGoesRoundCounterClockwiseFromTheNorthWest(
            int turns, float east, float north) {
        var layer =
                new TextureLayers.Layer(
                        landscape.region().textures().covers().getFirst(), DataId.NONE, turns);

        assertThat(List.of(layer.maskU(east, north), layer.maskV(east, north)))
                .containsExactly(0f, 0f);
    }

    @Test
    void sceneryStandsWhereAcePutsIt() {
        var rows = TestDats.rows("scenery.tsv");
        var placed = new ArrayList<SceneryObject>();
        rows.stream()
                .map(row -> CellId.parse(row.get("cell")).landblock())
                .distinct()
                .forEach(
                        landblock -> placed.addAll(landscape.scenery(landscape.ground(landblock))));

        assertThat(placed).hasSameSizeAs(rows).hasSize(415);
        for (var row : rows) {
            var origin = new Vector3(number(row, "x"), number(row, "y"), number(row, "z"));
            var matches =
                    placed.stream()
                            .filter(object ->
                                    object.position().cell().equals(CellId.parse(row.get("cell"))))
                            .filter(object ->
                                    object.position().origin().minus(origin).length() < 0.001)
                            .filter(object ->
                                    object.model().equals(DataId.parse(row.get("object"))))
                            .toList();
            assertThat(matches).as("%s", row).hasSize(1);
            assertThat(
                            Math.IEEEremainder(
                                    matches.getFirst().position().heading()
                                            - number(row, "heading"),
                                    360))
                    .as("%s", row)
                    .isCloseTo(0, within(0.02));
            assertThat(matches.getFirst().scale()).isCloseTo(number(row, "scale"), within(0.0001f));
        }
    }

    private static String text(List<TextureLayers.Layer> layers) {
        return layers.isEmpty()
                ? "-"
                : layers.stream()
                        .map(layer ->
                                layer.cover().texture()
                                        + "/"
                                        + layer.mask()
                                        + "/"
                                        + layer.quarterTurns())
                        .collect(Collectors.joining(" "));
    }

    private static int column(CellId cell) {
        return (cell.index() - 1) / CellId.PER_SIDE;
    }

    private static int row(CellId cell) {
        return (cell.index() - 1) % CellId.PER_SIDE;
    }
}
