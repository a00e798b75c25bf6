package org.ispar.protocol.message.allegiance;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A member has entered or left the world. */
@Opcode(value = 0x027A, ace = "AllegianceLoginNotification")
public record AllegianceLogin(ObjectGuid member, boolean online) implements GameEvent {}
