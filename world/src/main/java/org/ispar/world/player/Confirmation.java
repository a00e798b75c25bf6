package org.ispar.world.player;

import org.ispar.core.terms.ConfirmationType;

/** A question from the server that waits for a yes or a no. */
public interface Confirmation {
    /** What it is about. */
    ConfirmationType type();

    /** The question, or for an invitation just the name of who sent it. */
    String text();
}
