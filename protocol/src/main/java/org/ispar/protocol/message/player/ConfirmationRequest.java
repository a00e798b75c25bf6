package org.ispar.protocol.message.player;

import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.protocol.message.GameEvent;

/** A yes-or-no question. It must be answered even after it has expired. */
@Opcode(value = 0x0274, ace = "CharacterConfirmationRequest")
public record ConfirmationRequest(ConfirmationType type, @U32 int context, String text)
        implements GameEvent {}
