package org.ispar.client.action;

import java.time.Duration;
import org.ispar.client.loop.Alarm;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.GameAction;
import org.ispar.world.WorldSnapshot;

/** What actions may use of their session. It is for the loop alone, unless a method says not. */
public interface TaskHost {
    /** Any thread may call it. */
    WorldSnapshot world();

    long nowNanos();

    /** The time since the server was last heard. */
    Duration silence();

    void send(ClientMessage message);

    void send(GameAction action);

    /** An alarm whose task runs as a turn of this session. */
    Alarm alarm(Runnable task);

    /** Runs a task as a turn of this session. Any thread may call it. */
    void execute(Runnable task);
}
