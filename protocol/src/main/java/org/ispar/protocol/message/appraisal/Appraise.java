package org.ispar.protocol.message.appraisal;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks for an object's {@link AppraisalResult}. */
@Opcode(value = 0x00C8, ace = "IdentifyObject")
public record Appraise(ObjectGuid guid) implements GameAction {}
