package org.ispar.world.subject;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.table.ObjectIndex;

/** What a subject may read and change of one world while a message is applied. */
public interface SubjectContext {
    /** The player's guid, or none. */
    ObjectGuid player();

    <S> S get(StateKey<S> key);

    <S> void set(StateKey<S> key, S value);

    default <S> void change(StateKey<S> key, UnaryOperator<S> change) {
        set(key, change.apply(get(key)));
    }

    ObjectIndex objects();

    /** The described objects that this message has added, changed, moved or removed so far. */
    List<ObjectGuid> changedObjects();

    long nowNanos();

    /** Publishes an event once the message is applied whole. With no listener, it is never made. */
    void emit(Function<WorldSnapshot, Event> event);

    /** Has {@link Subject#keeps} asked anew about an object, once the message is applied whole. */
    void reconsider(ObjectGuid guid);
}
