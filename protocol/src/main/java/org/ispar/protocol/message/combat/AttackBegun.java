package org.ispar.protocol.message.combat;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A repeated attack begins its next blow. */
@Opcode(0x01B8)
public record AttackBegun() implements GameEvent {}
