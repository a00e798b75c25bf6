package org.ispar.client.abilities;

import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.core.identity.TitleId;
import org.ispar.world.WorldSnapshot;

/** Titles, which the snapshot's player lists. */
public interface Titles {
    /** A title's words; empty without the portal and the language DAT files. */
    Optional<String> name(TitleId title);

    /** Has others see one that the character has earned. */
    Action<WorldSnapshot> show(TitleId title);
}
