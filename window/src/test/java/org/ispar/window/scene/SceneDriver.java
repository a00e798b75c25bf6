package org.ispar.window.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.opengl.GL33C.glGetError;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.space.Position;
import org.ispar.core.terms.ItemType;
import org.ispar.dat.Dats;
import org.ispar.dat.image.Png;
import org.ispar.fixtures.TestData;
import org.ispar.protocol.message.login.PlayerCreate;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.protocol.message.object.PhysicsDescriptionBuilder;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;
import org.ispar.window.VirtualDisplay;
import org.ispar.window.app.Screenshots;
import org.ispar.window.camera.Orbit;
import org.ispar.window.draw.Renderer;
import org.ispar.window.entities.RenderPorts;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.gpu.GlDriver;
import org.ispar.world.collision.CollisionCache;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.ispar.world.runtime.view.EntityView;

/**
 * Draws a scene with no server and no panels, in a process of its own. It leaves each view in a
 * folder as a picture, and what else it found as properties.
 */
final class SceneDriver {
    static final ObjectGuid PLAYER = new ObjectGuid(0x50000001);
    private static final int MOST_FRAMES = 2000;
    private static final String RESULTS = "results";

    final Orbit orbit = new Orbit();
    final WorldScene scene;
    Quality quality = new Quality(2, true, false, 0);
    double gameSeconds = Double.NaN;

    private final Path folder;
    private final Dats dats;
    private final DataId body;
    private final Properties results = new Properties();
    private final GlCounters counters = new GlCounters();
    private final Renderer renderer = new Renderer(counters);
    private World world;
    private int nextGuid = 0x80000000;

    private SceneDriver(Path folder, Dats dats, DataId body) {
        this.folder = folder;
        this.dats = dats;
        this.body = body;
        note("before objects", counters.objects());
        scene = new WorldScene(renderer, counters, dats, new CollisionCache(dats), orbit, null);
    }

    /** Opens a window for a script, whose player has the given Setup. */
    static void run(
            Path folder,
            Dats dats,
            DataId body,
            int width,
            int height,
            Consumer<SceneDriver> script) {
        var configuration = new Lwjgl3ApplicationConfiguration();
        GlDriver.configure(configuration);
        configuration.setWindowedMode(width, height);
        configuration.disableAudio(true);
        new Lwjgl3Application(
                new ApplicationAdapter() {
                    @Override
                    public void create() {
                        var driver = new SceneDriver(folder, dats, body);
                        script.accept(driver);
                        driver.finish();
                        Gdx.app.exit();
                    }
                },
                configuration);
    }

    /** Runs a main class that calls {@link #run}, and gives what it noted. */
    static Properties launch(Class<?> main, Path folder, int width, int height) throws Exception {
        try (var display = VirtualDisplay.start(folder, width, height)) {
            var program = display.java(main, folder.toString(), TestData.projectRoot().toString());
            assertThat(program.waitFor(150, TimeUnit.SECONDS) && program.exitValue() == 0)
                    .as(display::log)
                    .isTrue();
        }
        var results = new Properties();
        try (var in = Files.newBufferedReader(folder.resolve(RESULTS))) {
            results.load(in);
        }
        return results;
    }

    /** A new world, seen through the player's eyes and so many degrees down. */
    void enter(Position place, float down) {
        var ports = new RenderPorts();
        var setup = WorldSetup.forReplay().withDats(dats);
        world = new World(setup.with(ports.attach(setup.entities())), 0);
        scene.setPorts(ports);
        // A frame with no player, so that the camera starts anew behind the next.
        draw(0);
        world.apply(new PlayerCreate(PLAYER), 0);
        create(
                PLAYER,
                new PhysicsDescriptionBuilder().setup(body).position(place),
                ModelData.PLAIN);
        orbit.zoom(-100);
        orbit.turn(0, 1000);
        orbit.turn(0, Math.min(0, down - 85));
    }

    ObjectGuid create(DataId setup, Position place, ModelData changes) {
        return create(new PhysicsDescriptionBuilder().setup(setup).position(place), changes);
    }

    ObjectGuid create(PhysicsDescriptionBuilder physics, ModelData changes) {
        return create(new ObjectGuid(nextGuid++), physics, changes);
    }

    /** Draws until all is loaded. */
    void settle() {
        for (int frame = 0; frame < 2 || !scene.isSettled(); frame++) {
            assertThat(frame).isLessThan(MOST_FRAMES);
            draw(0);
            LockSupport.parkNanos(10_000_000);
        }
    }

    /** Draws a frame that comes some seconds after the last. */
    void draw(float seconds) {
        counters.startFrame();
        var moment =
                new WorldScene.Moment(
                        (EntityView) world.snapshot().entities(),
                        ObjectGuid.NONE,
                        gameSeconds,
                        seconds);
        scene.draw(moment, 1, quality, Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
    }

    void take(String name) {
        settle();
        assertThat(glGetError()).isZero();
        note(name + " draw calls", counters.drawCalls());
        note(name + " objects", counters.objects());
        try {
            Files.write(folder.resolve(name + ".png"), Png.encode(Screenshots.take()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void note(String name, Object value) {
        results.put(name, value.toString());
    }

    private ObjectGuid create(
            ObjectGuid guid, PhysicsDescriptionBuilder physics, ModelData changes) {
        var weenie =
                new WeenieDescriptionBuilder()
                        .name("Thing")
                        .wcid(new WeenieClassId(1))
                        .itemType(ItemType.CREATURE)
                        .build();
        world.apply(
                new CreateObject(guid, changes, physics.stamps(Stamps.ZERO).build(), weenie), 0);
        return guid;
    }

    private void finish() {
        scene.close();
        note("after objects", counters.objects());
        renderer.close();
        try (var out = Files.newBufferedWriter(folder.resolve(RESULTS))) {
            results.store(out, null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
