package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Silences a member in the allegiance's room, or ends that. */
@Opcode(value = 0x0041, ace = "AllegianceChatGag")
public record GagInAllegianceChat(String name, boolean gagged) implements GameAction {}
