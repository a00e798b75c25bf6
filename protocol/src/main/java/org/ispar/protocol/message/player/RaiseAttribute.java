package org.ispar.protocol.message.player;

import org.ispar.core.terms.Attribute;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Using;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.Unsigned32;

/** Spends experience on an attribute. */
@Opcode(0x0045)
public record RaiseAttribute(Attribute attribute, @Using(Unsigned32.class) long experience)
        implements GameAction {}
