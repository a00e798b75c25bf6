package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.protocol.message.ServerMessage;
import org.jspecify.annotations.Nullable;

/** The account is banned. */
@Opcode(value = 0xF7C1, ace = "AccountBanned")
public record AccountBanned(@U32 long secondsLeft, @IfMore @Nullable String reason)
        implements ServerMessage {}
