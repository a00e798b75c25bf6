package org.ispar.world.subject;

import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.table.ObjectIndex;
import org.ispar.world.runtime.view.EntityView;

/**
 * A snapshot with the parts behind its API, which also have the objects that are not yet described.
 */
public interface WorldVersion extends WorldSnapshot {
    ObjectIndex index();

    EntityView entityView();

    PlayerState state();

    /** The same as {@code state().get(key)}. */
    default <S> S get(StateKey<S> key) {
        return state().get(key);
    }
}
