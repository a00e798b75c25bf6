package org.ispar.protocol.message.property;

import org.ispar.core.wire.layout.Using;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.Unsigned32;

/** A vital: what is added to its formula, the experience spent, and its present level. */
@Wire
public record VitalState(
        int ranks, int innate, @Using(Unsigned32.class) long experience, int current) {}
