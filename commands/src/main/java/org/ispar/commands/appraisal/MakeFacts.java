package org.ispar.commands.appraisal;

import java.util.OptionalDouble;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.Plural;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Material;
import org.ispar.core.terms.StringProperty;
import org.ispar.world.objects.ClientObject;

/** What an item is worth, what it is made of, and who has worked on it. */
final class MakeFacts {
    private MakeFacts() {}

    static void add(FactList facts, ClientObject item) {
        facts.add("Value", IntProperty.VALUE);
        facts.add("Burden", IntProperty.ENCUMBRANCE_VAL);
        facts.addUnlessZero("Material", IntProperty.MATERIAL_TYPE, MakeFacts::material);
        if (facts.number(IntProperty.GEM_TYPE) != 0) {
            var gem = material(facts.number(IntProperty.GEM_TYPE));
            facts.addUnlessZero("Gems", IntProperty.GEM_COUNT, count -> gem + " x" + count);
        }
        workmanship(facts, item).ifPresent(work -> facts.add("Workmanship", Figures.rounded(work)));
        facts.addUnlessZero(
                "Salvaged",
                IntProperty.NUM_ITEMS_IN_MATERIAL,
                count -> "from " + Plural.of(count, "item"));
        facts.addUnlessZero(
                "Tinkered",
                IntProperty.NUM_TIMES_TINKERED,
                count -> count == 1 ? "once" : count + " times");
        item.get(StringProperty.TINKER_NAME)
                .ifPresent(name -> facts.add("Tinkered", "last by " + name));
        facts.add("Imbued by", StringProperty.IMBUER_NAME);
        facts.add("Made by", StringProperty.CRAFTSMAN_NAME);
        facts.add("Plating", StringProperty.GEAR_PLATING_NAME);
        facts.addUnlessZero("Rare", IntProperty.RARE_ID, number -> "number " + number);
        facts.addUnlessZero("Set", IntProperty.EQUIPMENT_SET_ID, EquipmentSets::name);
    }

    /**
     * A bag of salvage has the sum over all that went into it, and its description may be older.
     */
    private static OptionalDouble workmanship(FactList facts, ClientObject item) {
        int sum = facts.number(IntProperty.ITEM_WORKMANSHIP);
        int items = Math.max(1, facts.number(IntProperty.NUM_ITEMS_IN_MATERIAL));
        return sum > 0 ? OptionalDouble.of((double) sum / items) : item.workmanship();
    }

    private static String material(int number) {
        return Names.of(Material.of(number));
    }
}
