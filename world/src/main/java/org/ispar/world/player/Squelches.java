package org.ispar.world.player;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;

/** Whom and what the player does not hear, as the server last listed it. */
public interface Squelches {
    /**
     * The types of text that can be held back. {@link ChatType#ALL_CHANNELS} stands for them all.
     */
    List<ChatType> TYPES =
            List.of(
                    ChatType.SPEECH,
                    ChatType.TELL,
                    ChatType.COMBAT,
                    ChatType.MAGIC,
                    ChatType.EMOTE,
                    ChatType.APPRAISAL,
                    ChatType.SPELLCASTING,
                    ChatType.ALLEGIANCE,
                    ChatType.FELLOWSHIP,
                    ChatType.COMBAT_ENEMY,
                    ChatType.COMBAT_SELF,
                    ChatType.RECALL,
                    ChatType.CRAFT,
                    ChatType.SALVAGING);

    /** The squelched characters, by name. */
    List<Squelched> characters();

    /** Those of the {@link #TYPES} that are held back whoever they are from. */
    List<ChatType> filtered();

    /** A character that the player does not hear, or not all of. */
    interface Squelched {
        /** The character's guid. */
        ObjectGuid guid();

        /** The character's name. */
        String name();

        /** Those of the {@link Squelches#TYPES} that are held back. */
        List<ChatType> types();

        /** Whether the other characters of its account are squelched too. */
        boolean isWholeAccount();
    }
}
