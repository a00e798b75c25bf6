package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Using;
import org.ispar.protocol.message.GameAction;

/** Stores all the options. ACE keeps only the switches and the windows, and doesn't answer. */
@Opcode(value = 0x01A1, ace = "SetCharacterOptions")
public record SetOptions(@Using(OpaqueWindows.class) PlayerOptions options) implements GameAction {}
