package org.ispar.protocol.message;

import org.ispar.core.wire.layout.Family;

/** A message for one player, which travels in an {@link EventMessage}. */
@Family
public interface GameEvent {}
