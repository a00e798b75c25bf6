package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.world.WorldSnapshot;

/** Talking. What is heard comes as {@link org.ispar.world.events.ChatHeard} events. */
public interface Chat {
    /**
     * Says something aloud, and ends when the server repeats it. Text that starts with {@code @} is
     * impossible, since the server would run it as a command: a bot can safely repeat what it
     * hears.
     */
    Action<WorldSnapshot> say(String text);
}
