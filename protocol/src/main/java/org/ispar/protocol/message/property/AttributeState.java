package org.ispar.protocol.message.property;

import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;

/** An attribute: the points raised, those that it started with, and the experience spent. */
@Wire
public record AttributeState(int ranks, int innate, @U32 long experience) {}
