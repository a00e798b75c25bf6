package org.ispar.protocol.message.chess;

import org.ispar.core.wire.layout.Wire;

/** A square of the board, from 0 to 7 each way. */
@Wire
public record Square(int x, int y) {}
