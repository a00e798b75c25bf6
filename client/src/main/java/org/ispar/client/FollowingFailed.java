package org.ispar.client;

import org.ispar.world.Event;

/** Fires when {@link Bot#follow} gives up on its leader. It doesn't when that is cancelled. */
public interface FollowingFailed extends Event {
    /** Why, as a sentence. */
    String reason();
}
