package org.ispar.system.movement;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.ispar.client.Action;
import org.ispar.client.ConnectOptions;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.runtime.ClientRuntime;
import org.ispar.client.session.Tap;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.fixtures.TestData;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.control.TrueObject;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.packet.Packet;
import org.ispar.testkit.stepped.PracticeNetwork;
import org.ispar.testkit.stepped.SteppedWorld;
import org.ispar.world.objects.ClientObject;

/** One bot in a practice world that has no monsters, with the actions that it sends. */
final class Outing {
    static final Duration FRAME = Duration.ofNanos(1_000_000_000 / 60);

    private static final WorldDefinition BUILT_IN = WorldFile.builtIn();
    private static final Set<String> MONSTERS =
            Set.of("Goblin", "Skeleton", "Stone Golem", "Grey Wolf", "Field Rat");

    final SteppedWorld world;
    final WorldControl stage;
    final LiveBot bot;
    private final List<GameAction> sent = new ArrayList<>();

    private Outing(
            WorldDefinition definition,
            ServerOptions server,
            boolean practiceDats,
            ConnectOptions options) {
        world = SteppedWorld.of(definition, server, practiceDats);
        stage = world.control();
        // The test DATs lack the practice world's models, which is nothing to warn of here.
        var runtime =
                options.dats().isEmpty()
                        ? world.runtime()
                        : new ClientRuntime(world.loop(), null, _ -> {});
        bot = runtime.open(options, _ -> {});
        bot.session()
                .add(
                        (Tap)
                                (_, _, destination, datagram, length) -> {
                                    if (destination.getPort() == PracticeNetwork.SERVER.getPort()) {
                                        sent.addAll(actionsIn(datagram, length));
                                    }
                                });
        bot.connect().await();
        stage.objects().stream()
                .filter(object -> MONSTERS.contains(object.name()))
                .forEach(monster -> stage.remove(monster.guid()));
        pass(0.1);
        sent.clear();
    }

    static Outing onThePracticeDats() {
        return new Outing(BUILT_IN, ServerOptions.DEFAULT, true, ConnectOptions.practice());
    }

    static Outing in(WorldDefinition definition) {
        return new Outing(definition, ServerOptions.DEFAULT, true, ConnectOptions.practice());
    }

    static Outing withoutDats() {
        return new Outing(BUILT_IN, ServerOptions.DEFAULT, false, ConnectOptions.practice());
    }

    /** The server only keeps the books: the test DATs' land is 74 m above its village. */
    static Outing onTheTestDats() {
        return on(TestData.dat(""));
    }

    static Outing on(Path dats) {
        return new Outing(
                BUILT_IN,
                ServerOptions.DEFAULT.withAnyDats(),
                false,
                ConnectOptions.server("127.0.0.1", "walker", "any").withDats(dats));
    }

    static List<GameAction> actionsIn(byte[] datagram, int length) {
        var actions = new ArrayList<GameAction>();
        for (var fragment : Packet.parse(datagram, 0, length).fragments()) {
            if (Messages.decodeFromClient(fragment.bytes(), fragment.offset(), fragment.length())
                            instanceof Decoded.Known<?> known
                    && known.message() instanceof ActionMessage envelope) {
                actions.add(envelope.action());
            }
        }
        return actions;
    }

    ObjectGuid player() {
        return bot.world().player().guid();
    }

    Position here() {
        return bot.world().position(player()).orElseThrow();
    }

    ObjectGuid nearest(String name) {
        return bot.world().nearest(object -> object.name().equals(name)).orElseThrow().guid();
    }

    ClientObject thing(ObjectGuid guid) {
        return bot.world().object(guid).orElseThrow();
    }

    TrueObject truth(ObjectGuid guid) {
        return stage.object(guid).orElseThrow();
    }

    void pass(double seconds) {
        world.loop().advance(Duration.ofNanos(Math.round(seconds * 1e9)));
    }

    void teleport(Position place) {
        stage.teleport(player(), place);
        pass(1.5);
        sent.clear();
    }

    /** Where the character is at each frame of a window, until an action has ended well. */
    List<Position> trail(Action<?> action) {
        var trail = new ArrayList<>(List.of(here()));
        while (!action.isDone()) {
            assertThat(trail)
                    .as("frames of an action that should have ended")
                    .hasSizeLessThan(60 * 600);
            world.loop().advance(FRAME);
            trail.add(here());
        }
        action.await();
        return trail;
    }

    /** The metres that the character covers until an action has ended well. */
    double metresRun(Action<?> action) {
        double metres = 0;
        for (int ticks = 0; !action.isDone(); ticks++) {
            assertThat(ticks)
                    .as("fifths of a second of an action that should have ended")
                    .isLessThan(5 * 3600);
            var before = here();
            pass(0.2);
            metres += before.distanceTo(here());
        }
        action.await();
        return metres;
    }

    static Position place(int cell, float x, float y, float z) {
        return new Position(new CellId(cell), new Vector3(x, y, z), Quaternion.IDENTITY);
    }

    <T> List<T> sent(Class<T> kind) {
        pass(0);
        return sent.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    void assertTheServerAgrees() {
        pass(0.05);
        assertThat(truth(player()).position()).contains(here());
    }
}
