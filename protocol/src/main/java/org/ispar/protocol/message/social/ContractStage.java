package org.ispar.protocol.message.social;

import org.ispar.core.value.Named;

/** How far a contract has come. Numbers above the last count its progress. */
public final class ContractStage extends Named {
    public static final ContractStage AVAILABLE = new ContractStage(1);
    public static final ContractStage IN_PROGRESS = new ContractStage(2);
    public static final ContractStage DONE_OR_PENDING_REPEAT = new ContractStage(3);
    public static final ContractStage PROGRESS_COUNTER = new ContractStage(4);

    private ContractStage(int value) {
        super(value);
    }

    /** The stage with this number, named or not. */
    public static ContractStage of(int value) {
        return canonical(new ContractStage(value));
    }
}
