package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.client.Recall;
import org.ispar.world.WorldSnapshot;

/**
 * Going far without walking. These end on arrival, as {@linkplain Interaction#use using} a portal
 * does.
 */
public interface Recalls {
    /** Recalls to the lifestone. On ACE the character first stands still for about 15 seconds. */
    Action<WorldSnapshot> recall();

    /** Recalls to a place. */
    Action<WorldSnapshot> recall(Recall place);

    /**
     * Has the character die, with all the penalties of death: the last way out when it is stuck. It
     * starts at once, and ends with the character alive at its lifestone.
     */
    Action<WorldSnapshot> die();
}
