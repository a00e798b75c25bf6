package org.ispar.core.mapping;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.ispar.core.identity.EntityId;
import org.jspecify.annotations.Nullable;

/**
 * One session's entities: which wire guid and which content each {@link EntityId} stands for. A
 * guid names one entity at a time, and an id is never used again. For one thread at a time.
 *
 * @param <G> the wire's type of guid, of which only equality is used
 * @param <E> what the session keeps for an entity
 */
public final class EntityRegistry<G, E> {
    private record Row<G, E>(EntityId id, G guid, @Nullable ContentId content, E entity) {}

    private final EntityIds ids;
    private final Map<G, Row<G, E>> byGuid = new HashMap<>();
    private final Map<EntityId, Row<G, E>> byId = new LinkedHashMap<>();

    public EntityRegistry(EntityIds ids) {
        this.ids = ids;
    }

    /**
     * Gives a guid a new id, and keeps what the constructor makes of that.
     *
     * @throws IllegalStateException if the guid still names an entity
     */
    public E register(G guid, @Nullable ContentId content, Function<EntityId, E> constructor) {
        if (byGuid.containsKey(guid)) {
            throw new IllegalStateException(guid + " still names " + byGuid.get(guid).id());
        }
        var id = ids.next();
        var row = new Row<>(id, guid, content, constructor.apply(id));
        byGuid.put(guid, row);
        byId.put(id, row);
        return row.entity();
    }

    /** Forgets exactly this instance: a later one under the same guid is left alone. */
    public boolean remove(EntityId id) {
        var row = byId.remove(id);
        return row != null && byGuid.remove(row.guid()) != null;
    }

    /** The entity that a guid names now. */
    public @Nullable E entityOf(G guid) {
        var row = byGuid.get(guid);
        return row == null ? null : row.entity();
    }

    public Optional<EntityId> idOf(G guid) {
        return Optional.ofNullable(byGuid.get(guid)).map(Row::id);
    }

    public Optional<G> guidOf(EntityId id) {
        return Optional.ofNullable(byId.get(id)).map(Row::guid);
    }

    public Optional<ContentId> contentOf(EntityId id) {
        return Optional.ofNullable(byId.get(id)).map(Row::content);
    }

    /** A copy of every entity, oldest first. */
    public List<E> entities() {
        var entities = new ArrayList<E>(byId.size());
        for (var row : byId.values()) {
            entities.add(row.entity());
        }
        return entities;
    }

    /** Forgets every entity. Their ids are still never used again. */
    public void clear() {
        byGuid.clear();
        byId.clear();
    }

    public int size() {
        return byId.size();
    }
}
