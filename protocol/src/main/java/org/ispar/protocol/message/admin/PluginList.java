package org.ispar.protocol.message.admin;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** The answer to {@link QueryPluginList}. */
@Opcode(value = 0x02AF, ace = "QueryPluginListResponse")
public record PluginList(int context, String plugins) implements GameAction {}
