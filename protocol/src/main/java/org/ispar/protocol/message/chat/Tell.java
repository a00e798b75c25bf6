package org.ispar.protocol.message.chat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Says something to one player, anywhere. */
@Opcode(value = 0x005D, ace = "Tell")
public record Tell(String text, String name) implements GameAction {}
