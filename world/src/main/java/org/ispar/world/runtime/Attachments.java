package org.ispar.world.runtime;

import java.util.List;
import java.util.Objects;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.object.PhysicsDescription;
import org.ispar.world.entities.Attachment;
import org.ispar.world.events.EntityChanged.Kind;
import org.ispar.world.runtime.view.EntityTable;
import org.ispar.world.runtime.view.Hold;
import org.jspecify.annotations.Nullable;

/** Who may hold whom, and what becomes of children when a parent comes or goes. */
final class Attachments {
    /** A body has nine holding locations. Past this, an attachment is refused. */
    static final int MAX_CHILDREN = 64;

    private final LiveEntityRuntime runtime;

    Attachments(LiveEntityRuntime runtime) {
        this.runtime = runtime;
    }

    /** The parent that a create names, if any. */
    static @Nullable Attachment holderIn(PhysicsDescription physics) {
        var parent = physics.parent();
        return parent == null || parent.guid().isNone()
                ? null
                : new Hold(parent.guid(), parent.location());
    }

    /** Why a child can't be attached to a parent, which need not be known yet; null if it can. */
    @Nullable IgnoreReason check(ObjectGuid child, ObjectGuid parent) {
        var siblings = runtime.childrenOf(parent);
        if (siblings.size() >= MAX_CHILDREN && !siblings.contains(child)) {
            return IgnoreReason.TOO_MANY_CHILDREN;
        }
        var above = parent;
        for (int depth = 0; depth < EntityTable.MAX_DEPTH && !above.equals(child); depth++) {
            var entity = runtime.find(above);
            if (entity == null || entity.state.holder() == null) {
                return null;
            }
            above = entity.state.holder().parent();
        }
        return IgnoreReason.PARENT_CYCLE;
    }

    /**
     * Attaches the children that a new parent lists and that are known but nowhere. They lost their
     * parent when it went, and their own creates won't say so again: their stamps haven't moved.
     */
    void adoptListed(LiveEntity parent, PhysicsDescription physics) {
        if (physics.children() == null) {
            return;
        }
        for (var listed : physics.children()) {
            var child = runtime.find(listed.guid());
            if (child != null
                    && child.state.place() == null
                    && child.state.holder() == null
                    && check(child.guid(), parent.guid()) == null) {
                var attachment = new Hold(parent.guid(), listed.location());
                runtime.accept(
                        child,
                        Kind.POSITION,
                        child.state.heldBy(attachment, child.state.placement()));
            }
        }
    }

    /** Leaves a parent's children nowhere, and gives them. */
    List<LiveEntity> orphan(ObjectGuid parent) {
        var guids = runtime.childrenOf(parent);
        if (guids.isEmpty()) {
            return List.of();
        }
        var children =
                guids.stream().map(guid -> Objects.requireNonNull(runtime.find(guid))).toList();
        children.forEach(child ->
                runtime.accept(
                        child, Kind.POSITION, child.state.heldBy(null, child.state.placement())));
        return children;
    }
}
