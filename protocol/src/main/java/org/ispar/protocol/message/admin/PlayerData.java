package org.ispar.protocol.message.admin;

import java.util.List;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** The characters that an administrator searched for. */
@Opcode(0xF7CB)
public record PlayerData(int context, List<AccountEntry> players) implements ServerMessage {}
