package org.ispar.protocol.message.fellowship;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A member has joined or changed. */
@Opcode(value = 0x02C0, ace = "FellowshipUpdateFellow")
public record FellowUpdate(ObjectGuid guid, Fellow fellow, FellowChange change)
        implements GameEvent {}
