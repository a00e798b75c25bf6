package org.ispar.protocol.message.appraisal;

import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** An appraisal has ended. ACE never sends it. */
@Opcode(value = 0x01CB, ace = "ItemAppraiseDone")
public record AppraiseDone(WeenieError error) implements GameEvent {}
