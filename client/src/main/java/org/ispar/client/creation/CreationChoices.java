package org.ispar.client.creation;

import java.util.List;
import java.util.Optional;
import org.ispar.client.CharacterPlan;
import org.ispar.client.HeritageChoices;
import org.ispar.client.NewCharacter;
import org.ispar.client.abilities.CharacterCreation;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.core.terms.Heritage;

/** What the DAT files offer a new character. It reads them, so it is not for the loop. */
public record CreationChoices(Optional<GameFiles> files) implements CharacterCreation {
    @Override
    public List<HeritageChoices> heritages() {
        return List.copyOf(OfferedHeritage.all(files.map(GameFiles::dats)));
    }

    @Override
    public Optional<HeritageChoices> heritage(Heritage heritage) {
        return heritages().stream().filter(offer -> offer.heritage().equals(heritage)).findFirst();
    }

    @Override
    public CharacterPlan plan(NewCharacter character) {
        return CharacterPlanner.plan(character, files.map(GameFiles::dats));
    }
}
