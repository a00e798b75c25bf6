package org.ispar.protocol.message.admin;

import org.ispar.core.value.Bytes;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.protocol.message.GameEvent;

/** Asks which plugins the client runs. No source gives its layout, so the body is kept whole. */
@Opcode(value = 0x02AE, ace = "AdminQueryPluginList")
public record QueryPluginList(@Count(Prefix.REST) Bytes body) implements GameEvent {}
