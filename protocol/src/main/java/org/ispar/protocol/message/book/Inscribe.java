package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Writes on a thing; empty text erases the inscription. */
@Opcode(value = 0x00BF, ace = "SetInscription")
public record Inscribe(ObjectGuid item, String text) implements GameAction {}
