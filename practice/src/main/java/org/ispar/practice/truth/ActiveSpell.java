package org.ispar.practice.truth;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.practice.assets.catalogue.PracticeSpell;

/**
 * A spell that lasts on a creature.
 *
 * @param amount what it adds; for vitae, what it multiplies by
 */
public record ActiveSpell(PracticeSpell spell, ObjectGuid caster, float amount, long sinceNanos) {}
