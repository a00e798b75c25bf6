package org.ispar.world.player;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Vital;

/** A party of players who share experience. */
public interface Fellowship {
    /** Its name. */
    String name();

    /** The member who leads it. */
    ObjectGuid leader();

    /** Its members, the player among them. */
    List<Member> members();

    /** Whether its members share experience. */
    boolean sharesExperience();

    /** Whether any member may recruit. */
    boolean isOpen();

    /** One of the party, who may be far out of sight. */
    interface Member {
        /** The member's guid. */
        ObjectGuid guid();

        /** The member's name. */
        String name();

        /** The member's level. */
        int level();

        /** One of the member's vitals, or its maximum, as last told. */
        int vital(Vital vital);
    }
}
