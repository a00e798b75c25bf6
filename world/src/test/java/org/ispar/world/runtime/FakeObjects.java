package org.ispar.world.runtime;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.EntityChanged;
import org.ispar.world.objects.RemovalReason;

/** The least of a world that entities can live in, which writes down what it is told. */
final class FakeObjects implements EntityHost {
    final Map<ObjectGuid, String> names = new HashMap<>();
    final Map<ObjectGuid, ObjectGuid> wielders = new HashMap<>();
    final List<ObjectGuid> kept = new ArrayList<>();
    final List<String> ignored = new ArrayList<>();
    final List<Event> events = new ArrayList<>();
    private final ArrayDeque<Runnable> queue = new ArrayDeque<>();
    private final List<String> trace;
    private boolean draining;

    FakeObjects(List<String> trace) {
        this.trace = trace;
    }

    /** Runs some work and all that it posts, unless this is already doing so. */
    void run(Runnable work) {
        post(work);
        if (!draining) {
            draining = true;
            while (!queue.isEmpty()) {
                queue.removeFirst().run();
            }
            draining = false;
        }
    }

    @Override
    public void describe(ObjectGuid guid, WeenieDescription description, boolean replace) {
        names.put(guid, description.name());
        trace.add(replace ? "replace" : "describe");
    }

    @Override
    public void evict(ObjectGuid guid, RemovalReason reason) {
        names.remove(guid);
        trace.add("evict " + reason);
    }

    @Override
    public void recordApplied(ObjectGuid guid, ServerMessage message) {}

    @Override
    public void recordIgnored(ObjectGuid guid, ServerMessage message, String why) {
        ignored.add(why);
    }

    @Override
    public boolean isKept(ObjectGuid guid) {
        return kept.contains(guid);
    }

    @Override
    public ObjectGuid wielderOf(ObjectGuid guid) {
        return wielders.getOrDefault(guid, ObjectGuid.NONE);
    }

    @Override
    public void forEachDependent(ObjectGuid guid, Consumer<ObjectGuid> action) {
        wielders.forEach((item, wielder) -> {
            if (wielder.equals(guid)) {
                action.accept(item);
            }
        });
    }

    @Override
    public void emit(Function<WorldSnapshot, Event> event) {
        events.add(event.apply(null));
        if (events.getLast() instanceof EntityChanged changed) {
            trace.add("accept " + changed.kind());
        }
    }

    @Override
    public void post(Runnable work) {
        queue.addLast(work);
    }
}
