package org.ispar.protocol.message.chat;

import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A refusal or a notice, by its code. */
@Opcode(0x028A)
public record ErrorNotice(WeenieError error) implements GameEvent {}
