package org.ispar.protocol.message;

import org.ispar.core.wire.layout.Family;

/** A request by the character in the world, which travels in an {@link ActionMessage}. */
@Family
public interface GameAction {}
