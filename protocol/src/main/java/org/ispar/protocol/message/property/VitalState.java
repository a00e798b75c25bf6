package org.ispar.protocol.message.property;

import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;

/** A vital: what is added to its formula, the experience spent, and its present level. */
@Wire
public record VitalState(int ranks, int innate, @U32 long experience, int current) {}
