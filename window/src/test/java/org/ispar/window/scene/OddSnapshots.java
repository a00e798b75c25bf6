package org.ispar.window.scene;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.Dats;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.testdats.Exhibit;
import org.ispar.testdats.OddDats;
import org.ispar.testdats.OddObjects;
import org.ispar.testdats.OddRooms;

/** A program that draws each of retail's oddities into a folder. */
final class OddSnapshots {
    static final int WIDTH = 320;
    static final int HEIGHT = 240;

    /** The practice world's day, and the time at which its clock starts. */
    private static final double DAY_SECONDS = 7620;

    private static final double FIRST_TIME_OF_DAY = 0.35;
    private static final int RAINY_DAY = 4;
    private static final int SNOWY_DAY = 9;

    private static final Quality PLAIN = new Quality(1, false, false, 0);

    private final SceneDriver driver;

    private OddSnapshots(SceneDriver driver) {
        this.driver = driver;
    }

    public static void main(String[] arguments) throws IOException {
        var folder = Path.of(arguments[0]);
        var dats = Dats.open(OddDats.writeSmall(folder.resolve("dats")));
        SceneDriver.run(
                folder,
                dats,
                PracticeModel.HUMAN.setup(),
                WIDTH,
                HEIGHT,
                driver -> {
                    driver.quality = PLAIN;
                    var program = new OddSnapshots(driver);
                    program.exhibits();
                    program.objects();
                    program.rooms();
                    program.skies();
                });
    }

    private void exhibits() {
        for (var exhibit :
                List.of(
                        Exhibit.MARKER,
                        Exhibit.DXT_CLIP_MAP,
                        Exhibit.ADDITIVE_CLIP_MAP,
                        Exhibit.PROGRESSIVE_JPEG,
                        Exhibit.HIGH_RESOLUTION,
                        Exhibit.ZERO_NORMALS)) {
            view(exhibit.name(), exhibit.seenFrom(4), 0);
        }
        for (int metres : new int[] {58, 66, 99}) {
            view("levels-" + metres, Exhibit.LEVELS_OF_DETAIL.seenFrom(metres), -2);
        }
        driver.enter(Exhibit.PORTAL.seenFrom(4), 0);
        driver.settle();
        driver.draw(0.5f);
        driver.take("portal");

        // From within the bird's circle, with its origin behind: three quarters of the way round,
        // it is north.
        driver.enter(Exhibit.BIRD.seenFrom(-6).facing(0), 0);
        driver.settle();
        for (int step = 0; step < 20; step++) {
            driver.draw(0.295f);
        }
        driver.take("bird");
    }

    private void objects() {
        var stand = Exhibit.MARKER.seenFrom(40);
        var ahead = stand.movedBy(new Vector3(0, 4, 0));
        driver.enter(stand, 0);
        driver.create(
                OddObjects.COSTUME,
                ahead,
                new ModelData(
                        OddObjects.RED_PALETTE,
                        List.of(new ModelData.SubPalette(OddObjects.GREEN_PALETTE, 0, 0)),
                        List.of(),
                        List.of()));
        driver.take("costume");

        driver.enter(stand, 0);
        driver.create(OddObjects.DOUBLE_DOOR, ahead, ModelData.PLAIN);
        driver.take("door");

        driver.enter(stand, 0);
        var portal = driver.create(OddObjects.PORTAL, ahead, ModelData.PLAIN);
        driver.settle();
        driver.note(
                "picked the portal",
                driver.scene
                                .picker()
                                .objectAt(0.5f, 0.5f, SceneDriver.PLAYER)
                                .equals(Optional.of(portal))
                        && driver.scene.picker().pointOf(portal, 0.5f) != null);
    }

    private void rooms() {
        view("overlap", OddRooms.amidOverlap(30), 0);
        view("bridge", OddRooms.besideBridge(), -10);
        view("house-outside", Exhibit.HOUSE.seenFrom(14), -8);
        view("house-inside", OddRooms.inHouse(), 0);
        driver.enter(OddRooms.amidOverlap(0), 0);
        driver.create(
                OddObjects.DOUBLE_DOOR,
                new Position(
                        OddRooms.amidOverlap(0).cell().landblock().cell(0x103),
                        new Vector3(2, -17, 0),
                        Quaternion.IDENTITY),
                ModelData.PLAIN);
        driver.take("overlap-entity");

        driver.enter(Exhibit.HOUSE.seenFrom(14), 0);
        driver.create(OddObjects.DOUBLE_DOOR, Exhibit.HOUSE.seenFrom(9), ModelData.PLAIN);
        driver.take("hidden-doorway");
        driver.quality = new Quality(1, false, true, 0);
        driver.take("hidden-doorway-antialiased");
        driver.quality = PLAIN;
    }

    private void skies() {
        Map.of("noon", 0.5, "dusk", 0.87, "night", 0.97)
                .forEach((name, time) -> {
                    driver.gameSeconds = (time - FIRST_TIME_OF_DAY) * DAY_SECONDS;
                    view(name, Exhibit.STREET_LAMP.seenFrom(-6), 0);
                });
        Map.of("rain", RAINY_DAY, "snow", SNOWY_DAY)
                .forEach((name, day) -> {
                    driver.gameSeconds = (day + 0.5 - FIRST_TIME_OF_DAY) * DAY_SECONDS;
                    view(name + "-inside", OddRooms.inHouse(), 0);
                    view(name, Exhibit.MARKER.seenFrom(3), 0);
                    driver.draw(0.1f);
                    driver.take(name + "-later");
                });
    }

    private void view(String name, Position place, float down) {
        driver.enter(place, down);
        driver.take(name);
    }
}
