package org.ispar.practice.truth;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.terms.Vital;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Template;
import org.ispar.practice.content.Trait;

/** A thing that lives: a player, a villager or a monster. */
public sealed class Creature extends Thing permits ServerPlayer, Npc {
    private final Map<Vital, Integer> levels = new HashMap<>();
    private final List<ActiveSpell> enchantments = new ArrayList<>();
    private CombatMode mode = CombatMode.PEACE;
    private boolean arrowNocked;

    Creature(ObjectGuid guid, Template template) {
        super(guid, template);
    }

    public int level() {
        return template().get(Trait.LEVEL);
    }

    /** Health, stamina or mana when it is full. */
    public int maximum(Vital vital) {
        return template().get(Trait.HEALTH);
    }

    public final int current(Vital vital) {
        return Math.min(maximum(vital), levels.getOrDefault(vital, Integer.MAX_VALUE));
    }

    /** Adds to a vital as far as it goes, and returns the change made. */
    public final int change(Vital vital, int amount) {
        int before = current(vital);
        int after = Math.clamp((long) before + amount, 0, maximum(vital));
        levels.put(vital, after);
        return after - before;
    }

    public final boolean isAlive() {
        return current(Vital.HEALTH) > 0;
    }

    public final float healthFraction() {
        return (float) current(Vital.HEALTH) / maximum(Vital.HEALTH);
    }

    /** At most one of each spell. */
    public final List<ActiveSpell> enchantments() {
        return enchantments;
    }

    /** What its enchantments of one spell's category add. */
    public final int enchantedBy(PracticeSpell like) {
        return enchantments.stream()
                .filter(on -> on.spell().category() == like.category())
                .mapToInt(on -> (int) on.amount())
                .findFirst()
                .orElse(0);
    }

    public final CombatMode mode() {
        return mode;
    }

    public final void setMode(CombatMode mode) {
        this.mode = mode;
    }

    public final MotionStance stance() {
        if (mode.equals(CombatMode.MELEE)) {
            if (equipped(Kind.MELEE_WEAPON).isEmpty()) {
                return MotionStance.HAND_COMBAT;
            }
            return equipped(Kind.SHIELD).isPresent()
                    ? MotionStance.SWORD_SHIELD_COMBAT
                    : MotionStance.SWORD_COMBAT;
        }
        if (mode.equals(CombatMode.MISSILE)) {
            return MotionStance.BOW_COMBAT;
        }
        return mode.equals(CombatMode.MAGIC) ? MotionStance.MAGIC : MotionStance.NON_COMBAT;
    }

    public final Optional<Thing> equipped(Kind kind) {
        return equipment().stream().filter(item -> item.kind() == kind).findFirst();
    }

    /**
     * Whether an item of its equipment shows in a hand. Ammunition does only while on the string.
     */
    public final boolean holds(Thing item) {
        return equals(item.wielder())
                && item.kind() != Kind.CLOTHING
                && (item.kind() != Kind.ARROWS || arrowNocked);
    }

    /** The equipment that others can see as objects of their own. */
    public final List<Thing> inHand() {
        return equipment().stream().filter(this::holds).toList();
    }

    public final void setArrowNocked(boolean arrowNocked) {
        this.arrowNocked = arrowNocked;
    }
}
