package org.ispar.world.player.confirmations;

import org.ispar.core.terms.ConfirmationType;
import org.ispar.world.player.Confirmation;

/**
 * A question as the server asked it.
 *
 * @param context the server's number for it, which the answer repeats
 */
public record Question(ConfirmationType type, int context, String text) implements Confirmation {
    /** The server's number for a question that came from a world. */
    public static int contextOf(Confirmation asked) {
        return ((Question) asked).context;
    }
}
