package org.ispar.protocol.message.admin;

import org.ispar.core.value.Bytes;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.protocol.message.GameEvent;

/** Asks about one plugin. No source gives its layout, so the body is kept whole. */
@Opcode(value = 0x02B1, ace = "AdminQueryPlugin")
public record QueryPlugin(@Count(Prefix.REST) Bytes body) implements GameEvent {}
