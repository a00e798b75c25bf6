package org.ispar.commands.appraisal;

import org.ispar.client.Spell;
import org.ispar.commands.text.Tone;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.world.objects.ClientObject;

/** An item's mana, the spells that it casts, and those that were cast on it. */
final class MagicFacts {
    private MagicFacts() {}

    static void add(FactList facts, ClientObject item, Viewer viewer) {
        facts.add("Spellcraft", IntProperty.ITEM_SPELLCRAFT);
        int most = facts.number(IntProperty.ITEM_MAX_MANA);
        if (most > 0) {
            facts.add(
                    "Mana", Figures.partOf(item.get(IntProperty.ITEM_CUR_MANA).orElse(most), most));
        } else {
            facts.add("Mana", IntProperty.ITEM_CUR_MANA);
        }
        facts.addUnless(
                0,
                "Mana cost",
                FloatProperty.MANA_RATE,
                rate -> "1 every " + Figures.time(Math.abs(1 / rate)));
        facts.addUnlessZero("Mana cost", IntProperty.ITEM_MANA_COST, cost -> cost + " a cast");
        item.appraisal()
                .ifPresent(appraisal -> {
                    appraisal.spells().forEach(spell -> facts.add(fact("Spells", spell, viewer)));
                    appraisal
                            .enchantments()
                            .forEach(spell ->
                                    facts.add(fact(AppraisalSheet.ENCHANTMENTS, spell, viewer)));
                });
    }

    private static Fact fact(String label, SpellId id, Viewer viewer) {
        var spell = viewer.spells().apply(id);
        return new Fact(
                label,
                spell.map(Spell::name).orElse("spell " + id.value()),
                Tone.PLAIN,
                spell.map(Spell::description).orElse("").strip());
    }
}
