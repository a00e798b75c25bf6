package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/**
 * The client has arrived, after entering and after every teleport. Until then the character is
 * hidden.
 */
@Opcode(value = 0x00A1, ace = "LoginComplete")
public record LoginComplete() implements GameAction {}
