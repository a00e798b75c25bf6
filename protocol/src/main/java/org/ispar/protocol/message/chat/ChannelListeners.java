package org.ispar.protocol.message.chat;

import java.util.List;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Who listens to a channel. */
@Opcode(value = 0x0148, ace = "ChannelList")
public record ChannelListeners(List<String> names) implements GameEvent {}
