package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;
import org.jspecify.annotations.Nullable;

/** The server ends the session. ACE's reason continues a sentence: " because …". */
@Opcode(value = 0xF7DC, ace = "AccountBoot")
public record AccountBoot(@IfMore @Nullable String reason, @IfMore @Nullable String detail)
        implements ServerMessage {}
