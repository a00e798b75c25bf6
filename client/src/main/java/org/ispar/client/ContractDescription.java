package org.ispar.client;

import java.util.Optional;
import org.ispar.core.space.Position;

/** What the DAT files say of a contract. */
public interface ContractDescription {
    /** Its name. */
    String name();

    /** What is to be done. */
    String text();

    /** Its words for some count of progress, such as "3/10 Drudges"; empty if it counts nothing. */
    Optional<String> progress(int count);

    /** Who gives it. */
    Optional<String> startNpc();

    /** Who rewards it. */
    Optional<String> endNpc();

    /** Where it is given. */
    Optional<Position> start();

    /** Where it is rewarded. */
    Optional<Position> end();

    /** Where it is done. */
    Optional<Position> area();
}
