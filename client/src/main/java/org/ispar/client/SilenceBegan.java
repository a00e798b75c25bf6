package org.ispar.client;

import org.ispar.world.Event;

/**
 * Fires when nothing has come from the server for 5 s. {@link SilenceEnded} follows, or after a
 * minute {@link Disconnected}.
 */
public interface SilenceBegan extends Event {}
