package org.ispar.protocol.message.player;

import org.ispar.core.terms.Vital;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.protocol.message.GameAction;

/** Spends experience on a vital, named by its maximum. */
@Opcode(value = 0x0044, ace = "RaiseVital")
public record RaiseVital(Vital vital, @U32 long experience) implements GameAction {}
