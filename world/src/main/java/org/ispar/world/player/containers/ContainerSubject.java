package org.ispar.world.player.containers;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.inventory.CloseContainer;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ContainerClosed;
import org.ispar.world.events.ContainerOpened;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows which container is open. */
public final class ContainerSubject implements Subject {

    public static final StateKey<ObjectGuid> OPEN_CONTAINER = new StateKey<>(ObjectGuid.NONE);

    /** A capture may have missed a chest's create, and then only its use shows that it is there. */
    private static final StateKey<ObjectGuid> LAST_USED = new StateKey<>(ObjectGuid.NONE);

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        switch (event) {
            case ViewContents view when opens(view.container(), context) ->
                    set(view.container(), context);
            case CloseContainer close when close.container().equals(context.get(OPEN_CONTAINER)) ->
                    set(ObjectGuid.NONE, context);
            default -> {}
        }
    }

    @Override
    public void applyOwn(GameAction action, SubjectContext context) {
        if (action instanceof Use use) {
            context.set(LAST_USED, use.object());
        }
    }

    /** Closes a container that has gone, and a pack on the ground that has been picked up. */
    @Override
    public void followObjects(SubjectContext context) {
        var open = context.get(OPEN_CONTAINER);
        if (!open.isNone() && context.changedObjects().contains(open)) {
            var row = context.objects().described(open);
            if (row == null || !row.place().holder().isNone()) {
                set(ObjectGuid.NONE, context);
            }
        }
    }

    @Override
    public void compare(WorldVersion before, WorldVersion after, SubjectContext context) {
        if (!before.get(OPEN_CONTAINER).equals(after.get(OPEN_CONTAINER))) {
            before.player()
                    .openContainer()
                    .ifPresent(
                            guid -> context.emit(world -> new ContainerClosedEvent(world, guid)));
            after.player()
                    .openContainer()
                    .ifPresent(
                            guid -> context.emit(world -> new ContainerOpenedEvent(world, guid)));
        }
    }

    @Override
    public boolean keeps(ObjectGuid guid, SubjectContext context) {
        var open = context.get(OPEN_CONTAINER);
        return !open.isNone() && context.objects().isUnder(guid, open);
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        var open = world.get(OPEN_CONTAINER);
        if (!open.isNone()) {
            out.event(new ViewContents(open, world.index().holdings(open).toEntries()));
        }
    }

    /**
     * The server also lists the packs that the player has or is about to be given, and those within
     * a chest. None of those lists opens anything.
     */
    private static boolean opens(ObjectGuid listed, SubjectContext context) {
        var objects = context.objects();
        boolean isThere =
                objects.described(listed) != null || listed.equals(context.get(LAST_USED));
        return isThere
                && objects.placeOf(listed).holder().isNone()
                && !listed.equals(context.player());
    }

    private static void set(ObjectGuid container, SubjectContext context) {
        context.objects().holdings(context.get(OPEN_CONTAINER)).forEach(context::reconsider);
        context.set(OPEN_CONTAINER, container);
        context.objects().holdings(container).forEach(context::reconsider);
    }

    private record ContainerOpenedEvent(WorldSnapshot world, ObjectGuid guid)
            implements ContainerOpened {}

    private record ContainerClosedEvent(WorldSnapshot world, ObjectGuid guid)
            implements ContainerClosed {}
}
