package org.ispar.protocol.message;

import org.ispar.core.wire.layout.Family;

/**
 * A message from the server. Most news for the player's eyes comes inside an {@link EventMessage}.
 */
@Family
public non-sealed interface ServerMessage extends Message {}
