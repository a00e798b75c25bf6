package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;

/** Asks whether a character may enter now; {@link ServerReady} answers. */
@Opcode(value = 0xF7C8, ace = "CharacterEnterWorldRequest")
public record EnterWorldRequest() implements ClientMessage {}
