package org.ispar.protocol.message.allegiance;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Another member's place in the allegiance. */
@Opcode(value = 0x027C, ace = "AllegianceInfoResponse")
public record AllegianceInfo(ObjectGuid member, AllegianceProfile profile) implements GameEvent {}
