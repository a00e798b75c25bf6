package org.ispar.world.entities;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ParentLocation;

/** How an entity is held, as a sword is in a hand; immutable. */
public interface Attachment {
    /** The holder, which the server may not have described yet. */
    ObjectGuid parent();

    /** Where on the holder it is. */
    ParentLocation location();
}
