package org.ispar.dat.record.texture;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** The ARGB colours of an indexed image. */
@Wire
@Opcode(0x04000000)
public record Palette(DataId id, List<@U32 Integer> colors) implements DatRecord {}
