package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Adds an empty page. */
@Opcode(value = 0x00AC, ace = "BookAddPage")
public record AddPage(ObjectGuid book) implements GameAction {}
