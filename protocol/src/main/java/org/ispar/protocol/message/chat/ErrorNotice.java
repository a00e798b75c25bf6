package org.ispar.protocol.message.chat;

import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A refusal or a notice, by its code. */
@Opcode(value = 0x028A, ace = "WeenieError")
public record ErrorNotice(WeenieError error) implements GameEvent {}
