package org.ispar.protocol.message.combat;

import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/**
 * A blow has ended. With no error another follows; {@code ACTION_CANCELLED} ends every attack, a
 * kill too.
 */
@Opcode(value = 0x01A7, ace = "AttackDone")
public record AttackDone(WeenieError error) implements GameEvent {}
