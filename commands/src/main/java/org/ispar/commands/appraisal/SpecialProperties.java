package org.ispar.commands.appraisal;

import java.util.List;
import java.util.Map;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.CreatureType;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;

/** An item's imbues, its other powers in a fight, and what may or may not be done with it. */
final class SpecialProperties {
    private static final List<IntProperty> IMBUE_SLOTS =
            List.of(
                    IntProperty.IMBUED_EFFECT,
                    IntProperty.IMBUED_EFFECT_2,
                    IntProperty.IMBUED_EFFECT_3,
                    IntProperty.IMBUED_EFFECT_4,
                    IntProperty.IMBUED_EFFECT_5);

    private static final Map<Integer, String> IMBUES_BY_BIT =
            Map.ofEntries(
                    Map.entry(0x1, "Critical Strike"),
                    Map.entry(0x2, "Crippling Blow"),
                    Map.entry(0x4, "Armor Rending"),
                    Map.entry(0x8, "Slash Rending"),
                    Map.entry(0x10, "Pierce Rending"),
                    Map.entry(0x20, "Bludgeon Rending"),
                    Map.entry(0x40, "Acid Rending"),
                    Map.entry(0x80, "Cold Rending"),
                    Map.entry(0x100, "Lightning Rending"),
                    Map.entry(0x200, "Fire Rending"),
                    Map.entry(0x400, "+1 Melee Defense"),
                    Map.entry(0x800, "+1 Missile Defense"),
                    Map.entry(0x1000, "+1 Magic Defense"),
                    Map.entry(0x2000, "Spellbook"),
                    Map.entry(0x4000, "Nether Rending"),
                    Map.entry(0x2000_0000, "Magic Absorbing"),
                    Map.entry(0x4000_0000, "Always Critical"),
                    Map.entry(0x8000_0000, "Phantasmal"));

    /** The attack types with two or three strikes, of either hand. */
    private static final int MULTI_STRIKE = 0x79E0;

    /** A resistance to magic that no spell overcomes. */
    private static final int UNENCHANTABLE = 9999;

    private static final int DESTROYED_ON_DEATH = -2;
    private static final int DROPPED_ON_DEATH = -1;

    /** The kind of cloak that softens a blow, where the others cast a spell. */
    private static final int ABSORBING_CLOAK = 2;

    private static final String LABEL = "Properties";

    private SpecialProperties() {}

    static void add(FactList facts) {
        int imbues =
                IMBUE_SLOTS.stream().mapToInt(facts::number).reduce(0, (one, other) -> one | other);
        for (int left = imbues; left != 0; left &= left - 1) {
            int bit = Integer.lowestOneBit(left);
            facts.add("Imbued", IMBUES_BY_BIT.getOrDefault(bit, "effect 0x%X".formatted(bit)));
        }
        addPowers(facts);
        addHandling(facts);
    }

    private static void addPowers(FactList facts) {
        var told = facts.told();
        facts.addUnlessZero(
                LABEL,
                IntProperty.SLAYER_CREATURE_TYPE,
                type -> Names.of(CreatureType.of(type)) + " slayer");
        facts.addIf(
                (facts.number(IntProperty.ATTACK_TYPE) & MULTI_STRIKE) != 0, LABEL, "Multi-Strike");
        facts.addIf(
                told.get(FloatProperty.CRITICAL_MULTIPLIER).isPresent(), LABEL, "Crushing Blow");
        facts.addIf(told.get(FloatProperty.CRITICAL_FREQUENCY).isPresent(), LABEL, "Biting Strike");
        facts.addIf(told.get(FloatProperty.IGNORE_ARMOR).isPresent(), LABEL, "Armor Cleaving");
        facts.addUnlessZero(
                LABEL,
                IntProperty.RESISTANCE_MODIFIER_TYPE,
                type -> "Resistance Cleaving: " + Names.of(DamageType.of(type)));
        facts.addIf(
                told.get(FloatProperty.ABSORB_MAGIC_DAMAGE).isPresent(), LABEL, "Magic Absorbing");
        facts.addIf(told.get(DataIdProperty.PROC_SPELL).isPresent(), LABEL, "Cast on Strike");
        facts.addIf(
                facts.number(IntProperty.CLOAK_WEAVE_PROC) == ABSORBING_CLOAK,
                LABEL,
                "May absorb 200 damage");
    }

    private static void addHandling(FactList facts) {
        int bond = facts.number(IntProperty.BONDED);
        facts.addIf(
                facts.number(IntProperty.RESIST_MAGIC) >= UNENCHANTABLE, LABEL, "Unenchantable");
        facts.addIf(facts.number(IntProperty.ATTUNED) > 0, LABEL, "Attuned");
        facts.addIf(bond > 0, LABEL, "Bonded");
        facts.addIf(bond == DROPPED_ON_DEATH, LABEL, "Dropped on death");
        facts.addIf(bond == DESTROYED_ON_DEATH, LABEL, "Destroyed on death");
        facts.addIf(facts.is(BoolProperty.RETAINED), LABEL, "Retained");
        facts.addIf(facts.is(BoolProperty.IVORYABLE), LABEL, "Ivoryable");
        facts.addIf(facts.is(BoolProperty.DYABLE), LABEL, "Dyeable");
        facts.addIf(facts.is(BoolProperty.AUTOWIELD_LEFT), LABEL, "Tethered to the left hand");
        facts.addIf(
                !facts.told().get(BoolProperty.IS_SELLABLE).orElse(true), LABEL, "Can't be sold");
        facts.addUnlessZero(LABEL, IntProperty.UNIQUE, most -> "You may carry only " + most);
    }
}
