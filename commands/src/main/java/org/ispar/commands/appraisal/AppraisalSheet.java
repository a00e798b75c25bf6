package org.ispar.commands.appraisal;

import java.util.List;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Vital;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.PropertySet;

/** All that is known of a thing and that a player judges it by, in the order of reading. */
public final class AppraisalSheet {
    /** The label of spells that were cast on a thing, and will wear off. */
    public static final String ENCHANTMENTS = "Enchantments";

    private AppraisalSheet() {}

    /** Before an appraisal, it has the little that the thing's description tells. */
    public static List<Fact> of(ClientObject thing, Viewer viewer) {
        var facts = isCreature(thing) ? ofCreature(thing, viewer) : ofItem(thing, viewer);
        facts.add("Inscription", StringProperty.INSCRIPTION);
        if (thing.get(StringProperty.INSCRIPTION).filter(text -> !text.isBlank()).isPresent()) {
            facts.add("Inscribed by", StringProperty.SCRIBE_NAME);
        }
        thing.get(StringProperty.LONG_DESC)
                .filter(text -> !text.isBlank())
                .or(() -> thing.get(StringProperty.SHORT_DESC))
                .ifPresent(facts::addProse);
        thing.get(StringProperty.USE).ifPresent(facts::addProse);
        if (thing.appraisal().isPresent() && !Filters.appraised().test(thing)) {
            facts.addProse("The appraisal failed, so there may be more to know.");
        }
        return facts.list();
    }

    /** Some levers and statues are creatures to the server, which then tells no health. */
    private static boolean isCreature(ClientObject thing) {
        return Filters.creature().test(thing)
                && (!Filters.appraised().test(thing) || thing.get(Vital.MAX_HEALTH).isPresent());
    }

    private static FactList ofCreature(ClientObject creature, Viewer viewer) {
        // The player's own object also has the ratings of its login, which servers don't keep
        // current.
        var facts =
                new FactList(
                        creature,
                        creature.appraisal().<PropertySet>map(told -> told).orElse(creature));
        CreatureFacts.add(facts, creature, viewer);
        return facts;
    }

    private static FactList ofItem(ClientObject item, Viewer viewer) {
        var facts = new FactList(item, item);
        MakeFacts.add(facts, item);
        Ratings.add(facts);
        WeaponFacts.add(facts, item);
        ArmorFacts.add(facts);
        SpecialProperties.add(facts);
        new Requirements(facts, viewer.player()).add();
        ItemLevel.add(facts);
        UseFacts.add(facts, item, viewer.player());
        MagicFacts.add(facts, item, viewer);
        return facts;
    }
}
