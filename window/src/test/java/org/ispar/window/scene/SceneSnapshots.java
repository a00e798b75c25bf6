package org.ispar.window.scene;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.ParentLocation;
import org.ispar.dat.Dats;
import org.ispar.fixtures.TestData;
import org.ispar.protocol.message.object.AttachmentData;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.protocol.message.object.PhysicsDescriptionBuilder;

/** A program that draws views of the foreign DATs into a folder, with what each cost. */
final class SceneSnapshots {
    static final int WIDTH = 640;
    static final int HEIGHT = 480;
    static final LandblockId HILLS = new LandblockId(0xA9, 0xB4);
    static final DataId FIGURE = new DataId(0x02000101);
    static final float BANNER_METRES = 3;
    static final Position STAND = outdoors(100, 70, 120, 0);
    static final Position SKY_HIGH = outdoors(96, 80, 205, 0);

    private static final DataId BANNER = new DataId(0x01000113);
    private static final DataId BLADE = new DataId(0x02000102);

    private final SceneDriver driver;

    private SceneSnapshots(SceneDriver driver) {
        this.driver = driver;
    }

    public static void main(String[] arguments) {
        System.setProperty("ispar.root", arguments[1]);
        var dats = Dats.open(TestData.dat("client_portal.dat").getParent());
        SceneDriver.run(
                Path.of(arguments[0]),
                dats,
                FIGURE,
                WIDTH,
                HEIGHT,
                driver -> {
                    var program = new SceneSnapshots(driver);
                    program.takeViews();
                    program.holdABlade();
                });
    }

    private void takeViews() {
        driver.enter(STAND, 0);
        var banner =
                driver.create(
                        BANNER, STAND.movedBy(new Vector3(0, BANNER_METRES, 1)), ModelData.PLAIN);
        driver.take("banner-front");
        driver.note(
                "picked the banner",
                driver.scene
                        .picker()
                        .objectAt(0.5f, 0.5f, SceneDriver.PLAYER)
                        .equals(Optional.of(banner)));
        driver.note(
                "picked beside it",
                driver.scene.picker().objectAt(0.9f, 0.9f, SceneDriver.PLAYER).isPresent());
        driver.enter(STAND, 0);
        driver.create(
                BANNER,
                STAND.movedBy(new Vector3(0, BANNER_METRES, 1)).facing(180),
                ModelData.PLAIN);
        driver.take("banner-back");
        driver.enter(SKY_HIGH, 90);
        driver.take("land");
        driver.enter(outdoors(112, 68, 94, -15), 0);
        crowd(3);
        driver.take("few");
        crowd(60);
        driver.take("many");
        driver.enter(
                new Position(
                        new CellId(0x01D90100), new Vector3(20, -40, 0), Quaternion.ofHeading(90)),
                0);
        driver.take("dungeon");
        driver.orbit.zoom(20);
        driver.take("dungeon-from-afar");
        driver.enter(
                new Position(
                        HILLS.cell(0x100), new Vector3(108, 85, 94.02f), Quaternion.ofHeading(160)),
                15);
        driver.take("house");
    }

    /** Each in a dye of its own. */
    private void crowd(int count) {
        for (int i = 0; i < count; i++) {
            var dye = new ModelData.SubPalette(new DataId(0x04000102 + i % 3), i, 40);
            driver.create(
                    FIGURE,
                    outdoors(109 + i % 3 * 1.5f, 73 + i / 3 * 0.2f, 94, 180),
                    new ModelData(new DataId(0x04000101), List.of(dye), List.of(), List.of()));
        }
    }

    /** A figure of twice the size, 6 m ahead and facing east. */
    private void holdABlade() {
        driver.enter(STAND, 0);
        var holder =
                driver.create(
                        new PhysicsDescriptionBuilder()
                                .setup(FIGURE)
                                .scale(2f)
                                .position(STAND.movedBy(new Vector3(0, 6, 0)).facing(90)),
                        ModelData.PLAIN);
        var blade =
                driver.create(
                        new PhysicsDescriptionBuilder()
                                .setup(BLADE)
                                .parent(new AttachmentData(holder, ParentLocation.RIGHT_HAND)),
                        ModelData.PLAIN);
        driver.settle();
        var point = driver.scene.picker().pointOf(blade, 0);
        driver.note("blade x", point.x);
        driver.note("blade y", point.y);
    }

    private static Position outdoors(float x, float y, float z, float heading) {
        return new Position(
                HILLS.outdoorCellAt(x, y), new Vector3(x, y, z), Quaternion.ofHeading(heading));
    }
}
