package org.ispar.protocol.message.property;

import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.Unsigned32;

/** An attribute: the points raised, those that it started with, and the experience spent. */
@Wire
public record AttributeState(int ranks, int innate, @Using(Unsigned32.class) long experience) {}
