package org.ispar.protocol.message.book;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** What is written on a thing. Servers now tell it in the appraisal. */
@Opcode(value = 0x00C3, ace = "GetInscriptionResponse")
public record Inscription(
        ObjectGuid item, String text, ObjectGuid scribe, String scribeName, String scribeAccount)
        implements GameEvent {}
