package org.ispar.dat.record;

import org.ispar.core.wire.layout.Family;

/** A whole record of a DAT file. A member's opcode is the first id of its {@link RecordType}. */
@Family
public interface DatRecord {}
