package org.ispar.protocol.message.patch;

import org.ispar.core.wire.layout.Wire;

/** Names one of the DAT files. */
@Wire
public record DatFileTag(int kind, int id) {
    public static final DatFileTag PORTAL = new DatFileTag(0, 1);
    public static final DatFileTag CELL = new DatFileTag(1, 2);
    public static final DatFileTag LANGUAGE = new DatFileTag(1, 3);
}
