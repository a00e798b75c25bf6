package org.ispar.protocol.message.admin;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Complains about a player. */
@Opcode(value = 0x0140, ace = "AbuseLogRequest")
public record ReportAbuse(String name, int status, String complaint) implements GameAction {}
