package org.ispar.protocol.message.admin;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** The answer to {@link QueryPlugin}. */
@Opcode(value = 0x02B2, ace = "QueryPluginResponse")
public record PluginDetails(
        int context, boolean success, String name, String author, String email, String webPage)
        implements GameAction {}
