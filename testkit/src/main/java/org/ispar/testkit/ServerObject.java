package org.ispar.testkit;

import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;

/** An object as the server had it when it was asked: the truth, whatever any client believes. */
public interface ServerObject {
    /** The server's name for it. */
    ObjectGuid guid();

    /** What it is called. */
    String name();

    /** How many it stands for; 1 if it doesn't stack. */
    int stackSize();

    /** The pack, chest or creature that it is directly in. */
    Optional<ObjectGuid> container();

    /** Who wears or wields it. */
    Optional<ObjectGuid> wielder();

    /** Where it is, if it is in the world by itself. */
    Optional<Position> position();

    /** What is directly in it: its items in slot order, then its side packs. */
    List<ObjectGuid> contents();

    /** Its health; 0 if it doesn't live. */
    int health();

    /** Whether it is a door or a chest that stands open. */
    boolean isOpen();
}
