package org.ispar.client.listening;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import org.ispar.client.Listener;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.junit.jupiter.api.Test;

class ListenersTest {
    private record Numbered(WorldSnapshot world, int number) implements Event {}

    private final Queue<Runnable> threads = new ArrayDeque<>();
    private final Listeners listeners = new Listeners(threads::add);
    private final List<Object> heard = new ArrayList<>();

    @Test
    void aSlowListenerKeepsTheLatestEventsAndIsToldWhatItMissed() {
        listeners.add(
                Numbered.class,
                _ -> true,
                new Listener<>() {
                    @Override
                    public void on(Numbered event) {
                        heard.add(event.number());
                    }

                    @Override
                    public void onMissed(long count) {
                        heard.add("missed " + count);
                    }
                });

        publish(Mailbox.BACKLOG + 10);
        assertThat(threads).hasSize(1);
        threads.remove().run();

        assertThat(heard)
                .hasSize(Mailbox.BACKLOG + 1)
                .startsWith("missed 10", 10, 11)
                .endsWith(Mailbox.BACKLOG + 9);
    }

    @Test
    void eventsOfOtherKindsCrowdOutNoneThatAListenerWants() {
        record Tell(WorldSnapshot world) implements Event {}
        record Death(WorldSnapshot world) implements Event {}
        var wanted = List.<Event>of(new Tell(null), new Death(null), new Tell(null));
        listeners.<Event>add(Set.of(Tell.class, Death.class), heard::add);

        for (var event : wanted) {
            listeners.accept(event);
            publish(Mailbox.BACKLOG);
        }
        threads.remove().run();

        assertThat(heard).isEqualTo(wanted);
        assertThat(listeners.wants(Numbered.class)).isFalse();
    }

    @Test
    void aListenerThatThrowsStillHearsTheNextEvent() {
        listeners.add(
                Numbered.class,
                _ -> true,
                event -> {
                    heard.add(event.number());
                    throw new AssertionError("as a listener under test might");
                });

        publish(2);
        threads.remove().run();

        assertThat(heard).containsExactly(0, 1);
        assertThat(listeners.drained(_ -> true)).isDone();
    }

    @Test
    void aListenerThatIsStuckHoldsUpNoOther() {
        listeners.add(Numbered.class, _ -> true, _ -> heard.add("stuck"));
        listeners.add(
                Numbered.class, event -> event.number() > 0, event -> heard.add(event.number()));

        publish(3);
        threads.remove();
        threads.remove().run();

        assertThat(heard).containsExactly(1, 2);
        assertThat(listeners.drained(_ -> true)).isNotDone();
    }

    @Test
    void aClosedSubscriptionDropsWhatWaits() {
        var subscription = listeners.add(Event.class, _ -> true, heard::add);
        publish(2);

        subscription.close();
        threads.remove().run();

        assertThat(heard).isEmpty();
        assertThat(listeners.wants(Numbered.class)).isFalse();
    }

    private void publish(int count) {
        IntStream.range(0, count).forEach(number -> listeners.accept(new Numbered(null, number)));
    }
}
