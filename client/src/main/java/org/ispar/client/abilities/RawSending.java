package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.core.value.Bytes;
import org.ispar.world.WorldSnapshot;

/**
 * Messages that have no action of their own. They go as given and end as soon as they are sent;
 * listen for {@link org.ispar.client.MessageReceived} to see an answer. Both are impossible with a
 * body of over 64 KiB.
 */
public interface RawSending {
    /**
     * Sends a message: its first word, and all that follows. It needs no character in the world,
     * and waits only for logins and log-offs.
     */
    Action<WorldSnapshot> sendMessage(int opcode, Bytes body);

    /**
     * Sends a game action, in its envelope and with the next number: its type, and all that
     * follows.
     */
    Action<WorldSnapshot> sendAction(int type, Bytes body);
}
