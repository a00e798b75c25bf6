package org.ispar.protocol.message.player;

import org.ispar.core.terms.Attribute;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.protocol.message.GameAction;

/** Spends experience on an attribute. */
@Opcode(value = 0x0045, ace = "RaiseAttribute")
public record RaiseAttribute(Attribute attribute, @U32 long experience) implements GameAction {}
