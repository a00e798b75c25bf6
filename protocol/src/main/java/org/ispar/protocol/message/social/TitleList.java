package org.ispar.protocol.message.social;

import java.util.List;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** The titles that the player has earned, and the one that it shows. */
@Opcode(value = 0x0029, ace = "CharacterTitle")
public record TitleList(int version, int shown, List<Integer> titles) implements GameEvent {}
