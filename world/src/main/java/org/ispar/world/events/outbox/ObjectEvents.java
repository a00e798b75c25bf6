package org.ispar.world.events.outbox;

import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.WeenieError;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.MoveRefused;
import org.ispar.world.events.ObjectAdded;
import org.ispar.world.events.ObjectAppraised;
import org.ispar.world.events.ObjectMoved;
import org.ispar.world.events.ObjectRemoved;
import org.ispar.world.events.ObjectUpdated;
import org.ispar.world.objects.Appraisal;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.RemovalReason;

/** The events about objects. */
public final class ObjectEvents {
    private ObjectEvents() {}

    /** See {@link ObjectAdded}. */
    public record ObjectAddedEvent(WorldSnapshot world, ObjectGuid guid, ClientObject object)
            implements ObjectAdded {}

    /** See {@link ObjectUpdated}. */
    public record ObjectUpdatedEvent(
            WorldSnapshot world, ObjectGuid guid, ClientObject before, ClientObject after)
            implements ObjectUpdated {}

    /** See {@link ObjectMoved}. */
    public record ObjectMovedEvent(
            WorldSnapshot world, ObjectGuid guid, ClientObject before, ClientObject after)
            implements ObjectMoved {}

    /** See {@link ObjectRemoved}. */
    public record ObjectRemovedEvent(
            WorldSnapshot world, ObjectGuid guid, ClientObject object, RemovalReason reason)
            implements ObjectRemoved {}

    /** See {@link ObjectAppraised}. */
    public record ObjectAppraisedEvent(WorldSnapshot world, ObjectGuid guid, Appraisal appraisal)
            implements ObjectAppraised {}

    /** See {@link MoveRefused}. */
    public record MoveRefusedEvent(WorldSnapshot world, ObjectGuid guid, WeenieError code)
            implements MoveRefused {
        @Override
        public Optional<WeenieError> error() {
            return code.equals(WeenieError.NONE) ? Optional.empty() : Optional.of(code);
        }
    }
}
