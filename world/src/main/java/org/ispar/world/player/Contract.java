package org.ispar.world.player;

import java.time.Duration;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.core.identity.ContractId;

/** The character's progress in one quest. Its name and text are in the DAT files. */
public interface Contract {
    /** How far a contract has come. More may be added. */
    enum Stage {
        /** It can be begun. */
        AVAILABLE,
        /** It has been begun. */
        IN_PROGRESS,
        /** It is finished, perhaps only until {@link Contract#timeUntilRepeat}. */
        DONE
    }

    /** Its number in the game's table. */
    ContractId id();

    /** How far it has come. */
    Stage stage();

    /** The count so far, as of kills, once the server has counted one. */
    OptionalInt progress();

    /** The time that is left on its timer. */
    Optional<Duration> timeLeft();

    /** The time until it can be done again. */
    Optional<Duration> timeUntilRepeat();
}
