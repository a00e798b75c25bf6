package org.ispar.world.player;

import java.util.OptionalDouble;
import org.ispar.core.terms.ConfirmationType;

/** A question from the server that waits for a yes or a no. */
public interface Confirmation {
    /** What it is about. */
    ConfirmationType type();

    /** The question, or for an invitation just the name of who sent it. */
    String text();

    /** For a craft or a tinkering, the chance of success that the server offers, from 0 to 1. */
    OptionalDouble chance();
}
