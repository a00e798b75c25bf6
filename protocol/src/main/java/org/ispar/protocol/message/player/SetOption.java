package org.ispar.protocol.message.player;

import org.ispar.core.terms.CharacterOption;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Flips one switch. The server doesn't answer. */
@Opcode(value = 0x0005, ace = "SetSingleCharacterOption")
public record SetOption(CharacterOption option, boolean on) implements GameAction {}
