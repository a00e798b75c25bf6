package org.ispar.protocol.message.player;

import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.protocol.message.GameAction;

/** The answer to a {@link ConfirmationRequest}. */
@Opcode(value = 0x0275, ace = "ConfirmationResponse")
public record ConfirmationResponse(ConfirmationType type, @U32 int context, boolean accepted)
        implements GameAction {}
