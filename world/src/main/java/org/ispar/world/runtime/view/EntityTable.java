package org.ispar.world.runtime.view;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.store.GuidList;
import org.ispar.world.store.SharedMap;
import org.jspecify.annotations.Nullable;

/**
 * The published states with their two indexes; immutable.
 *
 * @param children by the parent's guid, whether or not that parent has come yet
 */
public record EntityTable(
        SharedMap<ObjectGuid, EntityState> states,
        SharedMap<ObjectGuid, GuidList> children,
        SpatialBuckets buckets) {
    public static final EntityTable EMPTY =
            new EntityTable(SharedMap.empty(), SharedMap.empty(), SpatialBuckets.EMPTY);

    /** How deep a chain of holders may go. The game has two levels: an arrow in a bow in a hand. */
    public static final int MAX_DEPTH = 8;

    public GuidList childrenOf(ObjectGuid parent) {
        return children.getOrDefault(parent, GuidList.EMPTY);
    }

    /** The entity itself or the last of its holders; null if one of those has not come. */
    public @Nullable EntityState rootOf(@Nullable EntityState entity) {
        var root = entity;
        for (int depth = 0; depth < MAX_DEPTH && root != null && root.holder() != null; depth++) {
            root = states.get(root.holder().parent());
        }
        return root;
    }

    /** This table with one entity added, changed or removed, and filed anew. */
    public EntityTable changed(
            ObjectGuid guid,
            @Nullable EntityState before,
            @Nullable EntityState after,
            @Nullable Filing from,
            @Nullable Filing to) {
        return new EntityTable(
                after == null ? states.without(guid) : states.with(guid, after),
                reparented(guid, parentOf(before), parentOf(after)),
                buckets.refiled(guid, from, to));
    }

    private SharedMap<ObjectGuid, GuidList> reparented(
            ObjectGuid child, ObjectGuid from, ObjectGuid to) {
        if (from.equals(to)) {
            return children;
        }
        var changed = children;
        if (!from.isNone()) {
            var left = childrenOf(from).without(child);
            changed = left.isEmpty() ? changed.without(from) : changed.with(from, left);
        }
        return to.isNone()
                ? changed
                : changed.with(to, childrenOf(to).with(Integer.MAX_VALUE, child));
    }

    private static ObjectGuid parentOf(@Nullable EntityState entity) {
        return entity == null || entity.holder() == null
                ? ObjectGuid.NONE
                : entity.holder().parent();
    }
}
