package org.ispar.world.player.selection;

import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.SelectionChanged;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows the selection. It is the client's own, so no message sets it and it is not retold. */
public final class SelectionSubject implements Subject {

    public static final StateKey<ObjectGuid> SELECTION = new StateKey<>(ObjectGuid.NONE);

    /** Selects a described object; any other guid clears the selection. */
    public static void select(ObjectGuid guid, SubjectContext context) {
        context.set(SELECTION, context.objects().described(guid) == null ? ObjectGuid.NONE : guid);
    }

    @Override
    public void followObjects(SubjectContext context) {
        var selected = context.get(SELECTION);
        if (!selected.isNone() && context.objects().described(selected) == null) {
            context.set(SELECTION, ObjectGuid.NONE);
        }
    }

    @Override
    public void compare(WorldVersion before, WorldVersion after, SubjectContext context) {
        if (!before.get(SELECTION).equals(after.get(SELECTION))) {
            context.emit(world -> new SelectionChangedEvent(world, world.selection()));
        }
    }

    private record SelectionChangedEvent(WorldSnapshot world, Optional<ClientObject> object)
            implements SelectionChanged {}
}
