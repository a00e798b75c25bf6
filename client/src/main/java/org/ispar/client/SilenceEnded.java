package org.ispar.client;

import java.time.Duration;
import org.ispar.world.Event;

/** Fires when the server is heard again after {@link SilenceBegan}. */
public interface SilenceEnded extends Event {
    /** How long nothing came. */
    Duration length();
}
