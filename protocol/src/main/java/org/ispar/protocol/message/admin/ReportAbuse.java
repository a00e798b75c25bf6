package org.ispar.protocol.message.admin;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Complains about a player. */
@Opcode(0x0140)
public record ReportAbuse(String name, int status, String complaint) implements GameAction {}
