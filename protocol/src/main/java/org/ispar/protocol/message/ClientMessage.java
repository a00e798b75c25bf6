package org.ispar.protocol.message;

import org.ispar.core.wire.layout.Family;

/** A message from the client. Whatever a character does goes inside an {@link ActionMessage}. */
@Family
public non-sealed interface ClientMessage extends Message {}
