package org.ispar.world.subject;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.store.SharedMap;

/**
 * What the subjects know of the player. Its properties are in its row of the object table.
 * Immutable.
 */
public final class PlayerState {
    public static final PlayerState NOBODY = new PlayerState(ObjectGuid.NONE, SharedMap.empty());

    private final ObjectGuid guid;
    private final SharedMap<StateKey<?>, Object> values;

    private PlayerState(ObjectGuid guid, SharedMap<StateKey<?>, Object> values) {
        this.guid = guid;
        this.values = values;
    }

    /** The player's guid; none outside the world. */
    public ObjectGuid guid() {
        return guid;
    }

    @SuppressWarnings("unchecked") // Only "with" stores a value, and it takes the key's type.
    public <S> S get(StateKey<S> key) {
        return (S) values.getOrDefault(key, key.initial());
    }

    public PlayerState named(ObjectGuid newGuid) {
        return new PlayerState(newGuid, values);
    }

    @SuppressWarnings("ReferenceEquality") // Readers tell versions apart by identity.
    public <S> PlayerState with(StateKey<S> key, S value) {
        return get(key) == value ? this : new PlayerState(guid, values.with(key, value));
    }
}
