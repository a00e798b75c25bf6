package org.ispar.protocol.message.player;

import org.ispar.core.terms.Vital;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Using;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.Unsigned32;

/** Spends experience on a vital, named by its maximum. */
@Opcode(0x0044)
public record RaiseVital(Vital vital, @Using(Unsigned32.class) long experience)
        implements GameAction {}
