package org.ispar.world.player.confirmations;

import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.world.player.Confirmation;

/**
 * A question as the server asked it.
 *
 * @param context the server's number for it, which the answer repeats
 */
public record Question(ConfirmationType type, int context, String text) implements Confirmation {
    private static final Pattern CHANCE = Pattern.compile("(\\d{1,3}) percent chance");

    @Override
    public OptionalDouble chance() {
        return CHANCE.matcher(text)
                .results()
                .filter(_ -> type.equals(ConfirmationType.CRAFT_INTERACTION))
                .mapToDouble(percent -> Integer.parseInt(percent.group(1)) / 100.0)
                .findFirst();
    }

    /** The server's number for a question that came from a world. */
    public static int contextOf(Confirmation asked) {
        return ((Question) asked).context;
    }
}
