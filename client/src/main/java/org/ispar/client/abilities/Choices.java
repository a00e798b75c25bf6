package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.core.terms.CharacterOption;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Confirmation;
import org.ispar.world.player.Player;

/**
 * The server's questions, and the character's options. Servers acknowledge neither, so these end as
 * soon as they are sent.
 */
public interface Choices {
    /**
     * Answers one of {@link Player#confirmations}; each is announced by a {@link
     * org.ispar.world.events.ConfirmationAsked} event. It is impossible once the question is
     * answered or has expired. One that expires is answered with no, as servers require.
     */
    Action<WorldSnapshot> answer(Confirmation question, boolean yes);

    /**
     * Turns an option on or off. The server keeps it with the character, and {@link Player#option}
     * shows it.
     */
    Action<WorldSnapshot> setOption(CharacterOption option, boolean on);
}
