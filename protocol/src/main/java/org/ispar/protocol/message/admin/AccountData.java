package org.ispar.protocol.message.admin;

import java.util.List;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** The accounts that an administrator searched for. */
@Opcode(0xF7CA)
public record AccountData(int context, List<AccountEntry> accounts) implements ServerMessage {}
