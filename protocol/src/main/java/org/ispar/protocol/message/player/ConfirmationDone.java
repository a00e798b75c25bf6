package org.ispar.protocol.message.player;

import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.protocol.message.GameEvent;

/** A question has expired or been withdrawn. */
@Opcode(value = 0x0276, ace = "CharacterConfirmationDone")
public record ConfirmationDone(ConfirmationType type, @U32 int context) implements GameEvent {}
