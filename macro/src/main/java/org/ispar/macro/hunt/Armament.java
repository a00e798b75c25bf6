package org.ispar.macro.hunt;

import org.ispar.client.Spell;
import org.ispar.core.terms.DamageType;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/**
 * One way to fight.
 *
 * @param weapon null for fists, or for whichever wand comes to hand
 * @param rating how it compares with others of its style, before any has been tried
 */
record Armament(
        HuntSettings.Style style,
        DamageType element,
        @Nullable ClientObject weapon,
        @Nullable ClientObject ammunition,
        @Nullable Spell spell,
        double rating) {
    String name() {
        return spell != null ? spell.name() : weapon != null ? weapon.displayName() : "fists";
    }
}
