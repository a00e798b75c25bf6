package org.ispar.window.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.dat.image.Textures;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.dat.record.land.LandTextures;
import org.ispar.dat.terrain.Landscape;
import org.ispar.fixtures.TestData;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The scene's pixels on DATs that others wrote, against images and tables that others made. */
class ForeignDatsTest {
    private static final float FIELD_OF_VIEW = (float) Math.toRadians(52);

    @TempDir static Path folder;
    private static Properties results;

    @BeforeAll
    static void draw() throws Exception {
        results =
                SceneDriver.launch(
                        SceneSnapshots.class, folder, SceneSnapshots.WIDTH, SceneSnapshots.HEIGHT);
    }

    @Test
    void theFReadsTheRightWayRound() throws IOException {
        var picture = view("banner-back");
        var image = ImageIO.read(TestData.dat("images/0x06007607.png").toFile());
        var camera = camera(SceneSnapshots.STAND, 0);
        int ofTheF = 0;
        for (int x = 0; x < image.getWidth(); x++) {
            for (int y = 0; y < image.getHeight(); y++) {
                // The banner is 1.2 m by 1.6 m, and its foot is 1 m up.
                var offset =
                        new Vector3(
                                (x + 0.5f) / image.getWidth() * 1.2f - 0.6f,
                                SceneSnapshots.BANNER_METRES,
                                2.6f - (y + 0.5f) / image.getHeight() * 1.6f);
                boolean isRed = isRed(image.getRGB(x, y));
                assertThat(isRed(at(picture, camera, SceneSnapshots.STAND.origin().plus(offset))))
                        .as("texel %d, %d", x, y)
                        .isEqualTo(isRed);
                ofTheF += isRed ? 1 : 0;
            }
        }
        assertThat(ofTheF).isGreaterThan(10);
    }

    @Test
    void theOtherSideHasItsOwnSurface() throws IOException {
        assertThat(share(view("banner-back"), ForeignDatsTest::isRed)).isGreaterThan(0.01);
        assertThat(share(view("banner-front"), ForeignDatsTest::isRed)).isLessThan(0.003);
    }

    @Test
    void eachVertexOfTheGroundShowsItsOwnTexture() throws IOException {
        var dats = Dats.open(TestData.dat("client_portal.dat").getParent());
        var ground = new Landscape(dats).ground(SceneSnapshots.HILLS);
        var means = new HashMap<DataId, Vector3f>();
        var textureOf = new HashMap<Integer, DataId>();
        for (var cover : ground.region().textures().covers()) {
            textureOf.put(cover.terrainType(), cover.texture());
            means.computeIfAbsent(
                    cover.texture(), id -> mean(new Textures(dats).texture(id).toArray()));
        }
        var picture = view("land");
        var camera = camera(SceneSnapshots.SKY_HIGH, 85);
        var right = new ArrayList<DataId>();
        for (int x = 2; x <= 6; x++) {
            for (int y = 2; y <= 5; y++) {
                var wanted =
                        textureOf.get(
                                ground.block().road(x, y) > 0
                                        ? LandTextures.ROAD
                                        : ground.block().type(x, y));
                var vertex = ground.vertex(x, y);
                var seen =
                        mean(
                                IntStream.range(0, 9)
                                        .map(i ->
                                                at(
                                                        picture,
                                                        camera,
                                                        vertex.plus(
                                                                new Vector3(
                                                                        i % 3 - 1,
                                                                        (float) Math.floor(i / 3f)
                                                                                - 1,
                                                                        0))))
                                        .toArray());
                if (means.values().stream()
                        .allMatch(other ->
                                difference(seen, means.get(wanted)) <= difference(seen, other))) {
                    right.add(wanted);
                }
            }
        }
        // Of 20: a rock or a tree may stand on one.
        assertThat(right)
                .hasSizeGreaterThanOrEqualTo(19)
                .contains(textureOf.get(LandTextures.ROAD));
        assertThat(Set.copyOf(right)).hasSizeGreaterThanOrEqualTo(3);
    }

    @Test
    void aDungeonShowsNoSkyOrLandHoweverFarTheCameraIsPulledBack() throws IOException {
        for (var name : List.of("dungeon", "dungeon-from-afar")) {
            assertThat(share(view(name), rgb -> blue(rgb) > 170 || green(rgb) > red(rgb) + 70))
                    .as(name)
                    .isLessThan(0.002);
            assertThat(share(view(name), rgb -> red(rgb) + green(rgb) + blue(rgb) > 40))
                    .as(name)
                    .isGreaterThan(0.9);
            assertThat(share(view(name), rgb -> red(rgb) > 2 * green(rgb) + 10))
                    .as("the walls' letters")
                    .isGreaterThan(0.001);
        }
    }

    @Test
    void theOpenAirShowsOnlyThroughAHousesDoor() throws IOException {
        assertThat(share(view("house"), rgb -> blue(rgb) > 200 && red(rgb) < 190))
                .isBetween(0.001, 0.1);
    }

    @Test
    void sixtyMoreFiguresInOtherDyesTakeNoMoreDrawCalls() throws IOException {
        assertThat(results.get("many draw calls"))
                .isNotNull()
                .isEqualTo(results.get("few draw calls"));
        assertThat(
                        view("many")
                                .getRGB(
                                        0,
                                        0,
                                        SceneSnapshots.WIDTH,
                                        SceneSnapshots.HEIGHT,
                                        null,
                                        0,
                                        SceneSnapshots.WIDTH))
                .isNotEqualTo(
                        view("few")
                                .getRGB(
                                        0,
                                        0,
                                        SceneSnapshots.WIDTH,
                                        SceneSnapshots.HEIGHT,
                                        null,
                                        0,
                                        SceneSnapshots.WIDTH));
    }

    @Test
    void aHeldChildIsDrawnOnItsParentsPart() {
        // The right forearm is at (0.26, 0, 1.21), which the parent's scale doubles; the grip is
        // 0.3 m lower.
        var grip = SceneSnapshots.STAND.origin().plus(new Vector3(0, 6 - 0.52f, 2.12f));
        var seen =
                camera(SceneSnapshots.STAND, 0)
                        .transformProject(new Vector3f(grip.x(), grip.y(), grip.z()));

        assertThat(Float.parseFloat(results.getProperty("blade x")))
                .isCloseTo((1 + seen.x) / 2, within(0.005f));
        assertThat(Float.parseFloat(results.getProperty("blade y")))
                .isCloseTo((1 + seen.y) / 2, within(0.005f));
    }

    @Test
    void aClosedSceneLeavesNothingOnTheGpu() {
        assertThat(results.get("after objects"))
                .isNotNull()
                .isEqualTo(results.get("before objects"));
    }

    @Test
    void onlyWhatIsUnderAPointIsPicked() {
        assertThat(results)
                .containsEntry("picked the banner", "true")
                .containsEntry("picked beside it", "false");
    }

    private static BufferedImage view(String name) throws IOException {
        return ImageIO.read(folder.resolve(name + ".png").toFile());
    }

    /** At the model's eyes, looking north and so many degrees down. */
    private static Matrix4f camera(Position feet, float down) {
        var setup =
                Dats.open(TestData.dat("client_portal.dat").getParent())
                        .get(Setup.class, SceneSnapshots.FIGURE);
        var at = feet.origin();
        return new Matrix4f()
                .perspective(
                        FIELD_OF_VIEW,
                        SceneSnapshots.WIDTH / (float) SceneSnapshots.HEIGHT,
                        1,
                        1000)
                .rotateX((float) Math.toRadians(down - 90))
                .translate(-at.x(), -at.y(), -at.z() - setup.body().height());
    }

    private static int at(BufferedImage picture, Matrix4f camera, Vector3 point) {
        var seen = camera.transformProject(new Vector3f(point.x(), point.y(), point.z()));
        return picture.getRGB(
                (int) ((1 + seen.x) / 2 * SceneSnapshots.WIDTH),
                (int) ((1 - seen.y) / 2 * SceneSnapshots.HEIGHT));
    }

    private static double share(BufferedImage picture, IntPredicate kind) {
        var pixels =
                picture.getRGB(
                        0,
                        0,
                        SceneSnapshots.WIDTH,
                        SceneSnapshots.HEIGHT,
                        null,
                        0,
                        SceneSnapshots.WIDTH);
        return Arrays.stream(pixels).filter(kind).count() / (double) pixels.length;
    }

    private static Vector3f mean(int[] pixels) {
        var sum = new Vector3f();
        Arrays.stream(pixels).forEach(rgb -> sum.add(red(rgb), green(rgb), blue(rgb)));
        return sum.div(pixels.length);
    }

    /** Light changes brightness more than hue; but the road and the rock are both grey. */
    private static double difference(Vector3f seen, Vector3f texture) {
        return seen.angle(texture) + 0.2 * Math.abs(Math.log(seen.length() / texture.length()));
    }

    private static boolean isRed(int rgb) {
        return red(rgb) > 70 && red(rgb) > 3 * Math.max(green(rgb), blue(rgb));
    }

    private static int red(int rgb) {
        return rgb >> 16 & 0xFF;
    }

    private static int green(int rgb) {
        return rgb >> 8 & 0xFF;
    }

    private static int blue(int rgb) {
        return rgb & 0xFF;
    }
}
