package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Wire;

/** The player's progress in one quest of the DAT files' table. Times are seconds from now. */
@Wire
public record ContractTracker(
        int version, int id, ContractStage stage, double timeWhenDone, double timeWhenRepeats) {}
