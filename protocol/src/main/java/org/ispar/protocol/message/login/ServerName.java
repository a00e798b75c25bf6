package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** The world's name and how full it is; a maximum of -1 means no limit. */
@Opcode(value = 0xF7E1, ace = "ServerName")
public record ServerName(int connections, int maxConnections, String name)
        implements ServerMessage {}
