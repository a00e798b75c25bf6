package org.ispar.protocol.message.allegiance;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A member has entered or left the world. */
@Opcode(0x027A)
public record AllegianceLogin(ObjectGuid member, boolean online) implements GameEvent {}
