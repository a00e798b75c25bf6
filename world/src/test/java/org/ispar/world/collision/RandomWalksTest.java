package org.ispar.world.collision;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** ACE's walks from random places. A steady one ends alike however ACE's steps happen to fall. */
class RandomWalksTest {
    private static final List<Map<String, String>> WALKS = TestData.rows(TestData.randomWalks());
    private static final Map<String, Walker> WALKERS =
            Map.of(
                    "dat",
                    walkerOn(TestData.dat(""), 0x02000101),
                    "retail-shaped",
                    walkerOn(TestData.retailShaped(""), 0x02000001));

    @ParameterizedTest
    @CsvSource({
        "retail shapes, 640, 518",
        "house and dungeon, 391, 309",
        "hills, 200, 197",
        "cliffs, 198, 134",
        "trees and bushes, 386, 341",
        "rocks, 144, 38"
    })
    void mostEndWhereAceEndsThem(String place, int least, int leastSteady) {
        var agreeing =
                WALKS.stream()
                        .filter(walk -> walk.get("place").equals(place))
                        .filter(RandomWalksTest::agrees)
                        .toList();

        assertThat(agreeing.size()).isGreaterThanOrEqualTo(least);
        assertThat(agreeing.stream().filter(walk -> walk.get("steady").equals("yes")).count())
                .isGreaterThanOrEqualTo(leastSteady);
    }

    private static boolean agrees(Map<String, String> walk) {
        float step = Float.parseFloat(walk.get("step_m"));
        var standing = WALKERS.get(walk.get("dats"));
        var walker =
                new Walker(standing.source(), standing.collider().atSpeed(30 * step), List.of());
        var offset =
                Quaternion.ofHeading(Float.parseFloat(walk.get("heading")))
                        .rotate(new Vector3(0, step, 0));
        var body = BodyState.standing(AceWalksTest.position(walk, "from_cell", ""));
        for (int i = Integer.parseInt(walk.get("steps")); i > 0; i--) {
            body = walker.walk(body, offset);
        }
        return body.position().distanceTo(AceWalksTest.position(walk, "end_cell", "end_"))
                < Float.parseFloat(walk.get("within_m"));
    }

    private static Walker walkerOn(Path folder, int setup) {
        var dats = Dats.open(folder);
        return new Walker(
                new CollisionCache(dats),
                Collider.of(dats.get(Setup.class, new DataId(setup)), 1),
                List.of());
    }
}
