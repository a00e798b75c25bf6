package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.ispar.world.runtime.Spots.RAT;
import static org.ispar.world.runtime.Spots.SWORD;
import static org.ispar.world.runtime.Spots.WELL;
import static org.ispar.world.runtime.TestThing.clothes;
import static org.ispar.world.runtime.TestThing.thing;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Sound;
import org.ispar.protocol.message.effect.PlaySound;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.world.runtime.content.Look;
import org.ispar.world.runtime.content.Model;
import org.ispar.world.runtime.content.ModelSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ModelStreamingTest {
    private static final DataId UNREADABLE = new DataId(0x0200_0BAD);

    private final Queue<Runnable> worker = new ArrayDeque<>();
    private final Queue<Runnable> worldThread = new ArrayDeque<>();
    private final Map<Look, Model> cache = new HashMap<>();
    private final TestEntities stage =
            new TestEntities(
                    EntitySetup.forClient(),
                    setup ->
                            setup.withContent(
                                    ModelSource.on(
                                            worker::add, worldThread::add, cache::get, this::read),
                                    setup.landblocks()));

    @BeforeEach
    void enter() {
        stage.enter(Spots.SQUARE);
        finishReading();
        cache.clear();
    }

    @Test
    void aNewLookIsReadOnTheWorkerAndBuiltInALaterTurn() {
        stage.receive(thing(RAT).at(WELL).create(), thing(RAT).moved(1, Spots.SQUARE));
        assertThat(cache).isEmpty();
        assertThat(worker).hasSize(1);
        assertThat(stage.entity(RAT).lastPosition()).contains(Spots.SQUARE);

        worker.remove().run();
        assertThat(stage.roles(RAT)).isEmpty();

        stage.objects.run(worldThread.remove());
        assertThat(stage.roles(RAT)).hasSize(4);
    }

    @Test
    void aLookThatIsAtHandIsBuiltAtOnce() {
        stage.receive(thing(RAT).at(WELL).create());
        finishReading();

        stage.receive(thing(SWORD).at(WELL).create());

        assertThat(worker).isEmpty();
        assertThat(stage.entity(SWORD).model()).isSameAs(stage.entity(RAT).model());
    }

    @Test
    void aModelThatTheCacheHasLetGoIsNotReadAgain() {
        stage.receive(thing(RAT).at(WELL).create());
        worker.remove().run();
        cache.clear();

        stage.objects.run(worldThread.remove());

        assertThat(worker).isEmpty();
        assertThat(stage.roles(RAT)).hasSize(4);
    }

    @Test
    void theOldLookStaysUntilTheLatestHasCome() {
        stage.receive(thing(RAT).at(WELL).create());
        finishReading();

        stage.receive(thing(RAT).dressed(1, clothes(1)), thing(RAT).dressed(2, clothes(2)));
        worker.remove().run();
        stage.objects.run(worldThread.remove());
        assertThat(stage.entity(RAT).model().look().changes()).isEqualTo(ModelData.PLAIN);

        finishReading();
        assertThat(stage.entity(RAT).model().look().changes()).isEqualTo(clothes(2));
        assertThat(stage.roles(RAT)).hasSize(4);
    }

    @Test
    void whatEndsWhileItsModelIsReadAcquiresAndPlaysNothing() {
        stage.with(
                thing(RAT).at(WELL).create(),
                new PlaySound(RAT, Sound.of(1), 1),
                thing(RAT).delete());

        finishReading();

        assertThat(stage.trace).isEmpty();
        assertThat(stage.failures).isEmpty();
    }

    @Test
    void soundsWaitForTheBuildUpToABound() {
        stage.receive(thing(RAT).at(WELL).create());
        for (int i = 0; i <= ModelStreaming.MAX_HELD_CUES; i++) {
            stage.with(new PlaySound(RAT, Sound.of(1), 1));
        }

        finishReading();

        assertThat(stage.calls())
                .filteredOn(call -> call.equals("play " + Sound.of(1)))
                .hasSize(ModelStreaming.MAX_HELD_CUES);
    }

    @Test
    void aReaderThatThrowsLeavesAPlaceholder() {
        stage.receive(thing(RAT).setup(UNREADABLE.value()).at(WELL).create());

        assertThatIllegalStateException().isThrownBy(worker.remove()::run);
        finishReading();

        assertThat(stage.entity(RAT).model().isPlaceholder()).isTrue();
    }

    @Test
    void pastTheBoundAnEntityAsksAgainLater() {
        for (int i = 0; i < ModelStreaming.MAX_LOADING; i++) {
            var passing = thing(new ObjectGuid(0x9000_0000 + i)).at(WELL);
            stage.with(passing.create(), passing.delete());
        }
        stage.receive(thing(RAT).at(WELL).create());
        assertThat(worker).hasSize(ModelStreaming.MAX_LOADING);

        finishReading();
        stage.pass(1);

        assertThat(stage.roles(RAT)).hasSize(4);
    }

    private void finishReading() {
        while (!worker.isEmpty() || !worldThread.isEmpty()) {
            if (worker.isEmpty()) {
                stage.objects.run(worldThread.remove());
            } else {
                worker.remove().run();
            }
        }
    }

    private Model read(Look look) {
        if (look.setup().equals(UNREADABLE)) {
            throw new IllegalStateException("the drive has gone");
        }
        return cache.computeIfAbsent(look, Model::placeholder);
    }
}
