package org.ispar.protocol.message.chess;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Offers a draw, or takes the offer back. */
@Opcode(value = 0x026E, ace = "ChessStalemate")
public record OfferStalemate(boolean offered) implements GameAction {}
