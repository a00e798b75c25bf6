package org.ispar.client.abilities;

import java.util.List;
import java.util.Optional;
import org.ispar.client.CharacterPlan;
import org.ispar.client.HeritageChoices;
import org.ispar.client.NewCharacter;
import org.ispar.core.terms.Heritage;

/**
 * What the DAT files offer a new character, for {@link Account#createCharacter(NewCharacter)}.
 * Nothing here asks the server.
 */
public interface CharacterCreation {
    /** The heritages, in order of number; empty without DAT files. */
    List<HeritageChoices> heritages();

    /** One of them, if the DAT files have it. */
    Optional<HeritageChoices> heritage(Heritage heritage);

    /**
     * What a character would be, and the rules that it breaks. Whether its name is free, only the
     * server knows.
     */
    CharacterPlan plan(NewCharacter character);
}
