package org.ispar.protocol.message.chat;

import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A refusal or a notice, with the name or other text that its sentence needs. */
@Opcode(value = 0x028B, ace = "WeenieErrorWithString")
public record ErrorNoticeWithText(WeenieError error, String text) implements GameEvent {}
