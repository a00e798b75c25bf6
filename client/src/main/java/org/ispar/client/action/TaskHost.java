package org.ispar.client.action;

import org.ispar.client.loop.Alarm;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.GameAction;
import org.ispar.world.WorldSnapshot;

/** What a task may use of its session. All but {@link #execute} are for the loop alone. */
public interface TaskHost {
    WorldSnapshot world();

    long nowNanos();

    void send(ClientMessage message);

    void send(GameAction action);

    /** An alarm whose task runs as a turn of this session. */
    Alarm alarm(Runnable task);

    /** Runs a task as a turn of this session. Any thread may call it. */
    void execute(Runnable task);
}
