package org.ispar.world.runtime.view;

import org.ispar.core.space.Frame;
import org.ispar.core.space.Position;
import org.ispar.core.terms.ParentLocation;
import org.jspecify.annotations.Nullable;

/** Puts what is held on the part of its parent that holds it. */
final class Mounts {
    private Mounts() {}

    static @Nullable Position drawnAt(
            EntityTable table, EntityState entity, long nanos, Poser poser) {
        var frame = Frame.IDENTITY;
        var root = entity;
        for (int depth = 0; depth < EntityTable.MAX_DEPTH && root.holder() != null; depth++) {
            var parent = table.states().get(root.holder().parent());
            if (parent == null) {
                return null;
            }
            frame = mount(parent, root.holder().location(), poser).toOuter(frame);
            root = parent;
        }
        var base = root.body().drawnAt(nanos);
        if (base == null || entity.holder() == null) {
            return base;
        }
        var moved = base.movedBy(base.rotation().rotate(frame.origin()));
        return new Position(moved.cell(), moved.origin(), base.rotation().times(frame.rotation()));
    }

    /** In the parent's space. A parent with no such location holds things at its feet. */
    private static Frame mount(EntityState parent, ParentLocation location, Poser poser) {
        var setup = parent.model() == null ? null : parent.model().setup();
        var mount = setup == null ? null : setup.holdingLocations().find(location);
        if (setup == null || mount == null) {
            return Frame.IDENTITY;
        }
        if (mount.part() < 0 || mount.part() >= setup.parts().size()) {
            return mount.frame();
        }
        // As in retail, a parent's scale moves its hand but doesn't stretch the grip.
        var part = poser.part(parent, mount.part());
        return new Frame(part.origin().times(parent.look().scale()), part.rotation())
                .toOuter(mount.frame());
    }
}
