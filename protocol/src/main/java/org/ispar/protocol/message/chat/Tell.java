package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Says something to one player, anywhere. */
@Opcode(0x005D)
public record Tell(String text, String name) implements GameAction {}
