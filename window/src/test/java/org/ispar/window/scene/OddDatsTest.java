package org.ispar.window.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Properties;
import java.util.function.IntPredicate;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The scene's pixels on DATs with the oddities that others report of retail's. */
class OddDatsTest {
    private static final int BLACK = 0x000000;
    private static final int RED = 0xFF0000;
    private static final int GREEN = 0x00FF00;
    private static final int BLUE = 0x0000FF;

    @TempDir static Path folder;
    private static Properties results;

    @BeforeAll
    static void draw() throws Exception {
        results =
                SceneDriver.launch(
                        OddSnapshots.class, folder, OddSnapshots.WIDTH, OddSnapshots.HEIGHT);
    }

    @Test
    void aPaletteRecoloursThePartThatNamesItAndLeavesTheOther() {
        assertColour("costume", 0.4, 0.5, GREEN);
        assertColour("costume", 0.6, 0.5, BLUE);
    }

    @Test
    void opaqueBlackInADxtClipMapIsDrawnAndClearIsNot() {
        assertColour("DXT_CLIP_MAP", 0.35, 0.5, BLACK);
        assertColour("DXT_CLIP_MAP", 0.65, 0.5, BLUE);
    }

    @Test
    void aClipMapThatAddsItsLightHidesTheVeilBehindIt() {
        assertColour("ADDITIVE_CLIP_MAP", 0.5, 0.5, 0xF000FF);
    }

    @Test
    void aProgressiveJpegAndAnImageOfTheHighResolutionFileAreDrawn() {
        assertColour("PROGRESSIVE_JPEG", 0.5, 0.5, RED);
        assertColour("HIGH_RESOLUTION", 0.5, 0.5, GREEN);
    }

    @Test
    void aMarkerIsNeverDrawn() {
        assertColour("MARKER", 0.5, 0.5, BLUE);
    }

    @Test
    void aMeshIsItsCloseUpThenACardThatTurnsAndThenNothing() {
        assertColour("levels-58", 0.5, 0.5, RED);
        assertColour("levels-66", 0.5, 0.5, GREEN);
        assertThat(at("levels-99", 0.5, 0.5)).as("the sky").isEqualTo(at("levels-99", 0.45, 0.5));
    }

    @Test
    void aFaceWithNormalsOfZeroIsLitAsItsPlane() {
        assertThat(channel(at("ZERO_NORMALS", 0.5, 0.5), 16)).isBetween(180, 200);
    }

    @Test
    void atNoonAShadedWallHasTheAmbientLightWithAFifthOfTheSunAndNoLamp() {
        // E6E6FF times 0.35 + 0.77 / 5.
        assertColour("noon", 0.5, 0.5, 0x747481);
        assertColour("dusk", 0.5, 0.5, 0x645A80);
    }

    @Test
    void atNightTheStreetLampBurnsThoughTheAmbientLevelIsHigher() {
        assertThat(channel(at("night", 0.5, 0.5), 8)).isGreaterThan(200);
    }

    @Test
    void aBirdIsSeenThreeQuartersRoundItsCircleAfterSixSecondsThoughItsOriginIsNot() {
        assertThat(share("bird", OddDatsTest::isRed)).isGreaterThan(0.0005);
    }

    @Test
    void aPortalThatIsOnlyAScriptIsSeenAndPicked() {
        assertThat(share("portal", OddDatsTest::isRed)).isGreaterThan(0.01);
        assertThat(results).containsEntry("picked the portal", "true");
    }

    @Test
    void aDoorThatIsPlacedAjarIsDrawnShut() {
        assertColour("door", 0.5, 0.7, RED);
        assertThat(isRed(at("door", 0.86, 0.7))).isFalse();
    }

    @Test
    void aRoomThatOverlapsTheCamerasDoesNotShowNorDoesWhatIsInIt() {
        for (var name : List.of("overlap", "overlap-entity")) {
            assertThat(share(name, rgb -> channel(rgb, 16) > channel(rgb, 8))).as(name).isZero();
            assertThat(share(name, rgb -> channel(rgb, 8) > channel(rgb, 0)))
                    .as("the green room through the door")
                    .isBetween(0.02, 0.15);
        }
    }

    @Test
    void aStaticIsDrawnInEveryRoomThatItReaches() {
        assertColour("bridge", 0.5, 0.1, RED);
    }

    @Test
    void anOutdoorMeshThatRunsThroughAHouseShowsOnlyOutsideIt() {
        assertColour("house-outside", 0.5, 0.05, GREEN);
        assertColour("house-outside", 0.5, 0.725, RED);
        assertThat(share("house-inside", rgb -> rgb == GREEN)).isZero();
        assertThat(channel(at("house-inside", 0.5, 0.45), 0))
                .as("the sky through the door")
                .isGreaterThan(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hidden-doorway", "hidden-doorway-antialiased"})
    void whatStandsBeforeADoorwayHidesTheRoom(String name) {
        assertColour(name, 0.5, 0.48, RED);
    }

    @Test
    void inADungeonTheLandblockNextDoorIsNotLoaded() {
        assertThat(objects("bridge"))
                .isLessThanOrEqualTo(objects("overlap"))
                .isLessThan(objects("house-outside"));
        assertThat(objects("after")).isEqualTo(objects("before"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rain", "snow"})
    void weatherFallsBeforeWhatIsNearButNotIndoors(String name) {
        var wall = pixels(name, 100, 60, 120, 120);

        assertThat(Arrays.stream(wall).filter(rgb -> rgb != BLUE).count())
                .isBetween(20L, wall.length / 4L);
        assertThat(pixels(name + "-later", 100, 60, 120, 120)).isNotEqualTo(wall);
        assertThat(
                        Arrays.stream(pixels(name + "-inside", 0, 0, 100, 240))
                                .map(rgb -> channel(rgb, 16))
                                .max()
                                .orElseThrow())
                .isLessThan(60);
    }

    private static int objects(String name) {
        return Integer.parseInt(results.getProperty(name + " objects"));
    }

    private static void assertColour(String name, double across, double down, int rgb) {
        int seen = at(name, across, down);
        for (int shift = 0; shift < 24; shift += 8) {
            assertThat(channel(seen, shift))
                    .as("%s is %06X, not %06X", name, seen, rgb)
                    .isCloseTo(channel(rgb, shift), within(4));
        }
    }

    private static int at(String name, double across, double down) {
        return pixels(
                name,
                (int) (across * OddSnapshots.WIDTH),
                (int) (down * OddSnapshots.HEIGHT),
                1,
                1)[0];
    }

    private static double share(String name, IntPredicate kind) {
        var all = pixels(name, 0, 0, OddSnapshots.WIDTH, OddSnapshots.HEIGHT);
        return Arrays.stream(all).filter(kind).count() / (double) all.length;
    }

    private static int[] pixels(String name, int left, int top, int width, int height) {
        try {
            var picture = ImageIO.read(folder.resolve(name + ".png").toFile());
            return Arrays.stream(picture.getRGB(left, top, width, height, null, 0, width))
                    .map(argb -> argb & 0xFFFFFF)
                    .toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static boolean isRed(int rgb) {
        return channel(rgb, 16) > 200 && channel(rgb, 8) < 80;
    }

    private static int channel(int rgb, int shift) {
        return rgb >> shift & 0xFF;
    }
}
