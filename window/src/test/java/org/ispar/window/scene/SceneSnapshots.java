package org.ispar.window.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glGetError;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.ItemType;
import org.ispar.dat.Dats;
import org.ispar.dat.image.Png;
import org.ispar.fixtures.TestData;
import org.ispar.protocol.message.login.PlayerCreate;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.protocol.message.object.PhysicsDescriptionBuilder;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;
import org.ispar.window.app.Screenshots;
import org.ispar.window.camera.Orbit;
import org.ispar.window.draw.Renderer;
import org.ispar.window.entities.RenderPorts;
import org.ispar.window.gpu.GlCounters;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.ispar.world.runtime.view.EntityView;

/** A program that draws views of the foreign DATs into a folder, with what each cost. */
final class SceneSnapshots extends ApplicationAdapter {
    static final int WIDTH = 640;
    static final int HEIGHT = 480;
    static final LandblockId HILLS = new LandblockId(0xA9, 0xB4);
    static final DataId FIGURE = new DataId(0x02000101);
    static final float BANNER_METRES = 3;
    static final Position STAND = outdoors(100, 70, 120, 0);
    static final Position SKY_HIGH = outdoors(96, 80, 205, 0);

    private static final ObjectGuid PLAYER = new ObjectGuid(0x50000001);
    private static final DataId BANNER = new DataId(0x01000113);
    private static final int MOST_FRAMES = 2000;

    private final Path folder;
    private final Dats dats = Dats.open(TestData.dat("client_portal.dat").getParent());
    private final Properties results = new Properties();
    private final GlCounters counters = new GlCounters();
    private final Orbit orbit = new Orbit();
    private WorldScene scene;
    private World world;
    private int nextGuid = 0x80000000;

    private SceneSnapshots(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) {
        System.setProperty("ispar.root", arguments[1]);
        var configuration = new Lwjgl3ApplicationConfiguration();
        configuration.setOpenGLEmulation(Lwjgl3ApplicationConfiguration.GLEmulation.GL30, 3, 3);
        configuration.setBackBufferConfig(8, 8, 8, 8, 24, 0, 0);
        configuration.setWindowedMode(WIDTH, HEIGHT);
        configuration.disableAudio(true);
        new Lwjgl3Application(new SceneSnapshots(Path.of(arguments[0])), configuration);
    }

    @Override
    public void create() {
        try (var renderer = new Renderer(counters)) {
            results.put("objects before", "" + counters.objects());
            scene = new WorldScene(renderer, counters, dats, new CollisionCache(dats), orbit, null);
            takeViews();
            scene.close();
            results.put("objects after", "" + counters.objects());
            try (var out = Files.newBufferedWriter(folder.resolve("results"))) {
                results.store(out, null);
            }
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
        Gdx.app.exit();
    }

    private void takeViews() throws IOException, InterruptedException {
        enter(STAND, 0);
        var banner =
                create(BANNER, STAND.movedBy(new Vector3(0, BANNER_METRES, 1)), ModelData.PLAIN);
        take("banner-front");
        results.put(
                "picked the banner",
                "" + scene.picker().objectAt(0.5f, 0.5f, PLAYER).equals(Optional.of(banner)));
        results.put(
                "picked beside it", "" + scene.picker().objectAt(0.9f, 0.9f, PLAYER).isPresent());
        enter(STAND, 0);
        create(
                BANNER,
                STAND.movedBy(new Vector3(0, BANNER_METRES, 1)).facing(180),
                ModelData.PLAIN);
        take("banner-back");
        enter(SKY_HIGH, 90);
        take("land");
        enter(outdoors(112, 68, 94, -15), 0);
        crowd(3);
        take("few");
        crowd(60);
        take("many");
        enter(
                new Position(
                        new CellId(0x01D90100), new Vector3(20, -40, 0), Quaternion.ofHeading(90)),
                0);
        take("dungeon");
        orbit.zoom(20);
        take("dungeon-from-afar");
        enter(
                new Position(
                        HILLS.cell(0x100), new Vector3(108, 85, 94.02f), Quaternion.ofHeading(160)),
                15);
        take("house");
    }

    /** Each in a dye of its own. */
    private void crowd(int count) {
        for (int i = 0; i < count; i++) {
            var dye = new ModelData.SubPalette(new DataId(0x04000102 + i % 3), i, 40);
            create(
                    FIGURE,
                    outdoors(109 + i % 3 * 1.5f, 73 + i / 3 * 0.2f, 94, 180),
                    new ModelData(new DataId(0x04000101), List.of(dye), List.of(), List.of()));
        }
    }

    /** A new world, seen through the player's eyes and so many degrees down. */
    private void enter(Position place, float down) {
        var ports = new RenderPorts();
        var setup = WorldSetup.forReplay().withDats(dats);
        world = new World(setup.with(ports.attach(setup.entities())), 0);
        scene.setPorts(ports);
        world.apply(new PlayerCreate(PLAYER), 0);
        create(PLAYER, FIGURE, place, ModelData.PLAIN);
        orbit.zoom(-100);
        orbit.turn(0, 1000);
        orbit.turn(0, Math.min(0, down - 85));
    }

    private ObjectGuid create(DataId setup, Position place, ModelData changes) {
        return create(new ObjectGuid(nextGuid++), setup, place, changes);
    }

    private ObjectGuid create(ObjectGuid guid, DataId setup, Position place, ModelData changes) {
        var physics =
                new PhysicsDescriptionBuilder()
                        .setup(setup)
                        .position(place)
                        .stamps(Stamps.ZERO)
                        .build();
        var weenie =
                new WeenieDescriptionBuilder()
                        .name("Thing")
                        .wcid(new WeenieClassId(1))
                        .itemType(ItemType.CREATURE)
                        .build();
        world.apply(new CreateObject(guid, changes, physics, weenie), 0);
        return guid;
    }

    private void take(String name) throws IOException, InterruptedException {
        var moment =
                new WorldScene.Moment(
                        (EntityView) world.snapshot().entities(), ObjectGuid.NONE, Double.NaN, 0);
        for (int frame = 0; frame < 2 || !scene.isSettled(); frame++) {
            assertThat(frame).isLessThan(MOST_FRAMES);
            counters.startFrame();
            scene.draw(moment, 1, new Quality(2, true, false, 0), WIDTH, HEIGHT);
            Thread.sleep(40);
        }
        assertThat(glGetError()).isZero();
        results.put(name + " draw calls", "" + counters.drawCalls());
        Files.write(folder.resolve(name + ".png"), Png.encode(Screenshots.take()));
    }

    private static Position outdoors(float x, float y, float z, float heading) {
        return new Position(
                HILLS.outdoorCellAt(x, y), new Vector3(x, y, z), Quaternion.ofHeading(heading));
    }
}
