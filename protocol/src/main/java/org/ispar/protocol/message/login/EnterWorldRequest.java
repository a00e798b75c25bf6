package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;

/** Asks whether a character may enter now; {@link ServerReady} answers. */
@Opcode(0xF7C8)
public record EnterWorldRequest() implements ClientMessage {}
