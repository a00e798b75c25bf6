package org.ispar.world.events;

import org.ispar.world.objects.Appraisal;

/**
 * Fires for each answer to an appraisal of anything, a vendor's wares too, even one that failed or
 * told nothing new.
 */
public interface ObjectAppraised extends ObjectEvent {
    /** What this answer told. */
    Appraisal appraisal();
}
