package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Puts a member out of the allegiance's room. */
@Opcode(value = 0x02A0, ace = "AllegianceChatBoot")
public record BootFromAllegianceChat(String name, String reason) implements GameAction {}
