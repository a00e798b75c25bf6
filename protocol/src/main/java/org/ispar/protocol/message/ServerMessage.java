package org.ispar.protocol.message;

import org.ispar.core.wire.layout.Family;

/**
 * A message from the server. Most messages that concern only the player come inside an {@link
 * EventMessage}.
 */
@Family
public non-sealed interface ServerMessage extends Message {}
