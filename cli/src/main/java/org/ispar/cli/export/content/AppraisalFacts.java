package org.ispar.cli.export.content;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.world.objects.table.AppraisalRecord;

/** Reads an appraisal as properties, but for those that a spell has changed. */
public final class AppraisalFacts {
    private static final List<Named> STATS =
            List.of(
                    Attribute.STRENGTH,
                    Attribute.ENDURANCE,
                    Attribute.QUICKNESS,
                    Attribute.COORDINATION,
                    Attribute.FOCUS,
                    Attribute.SELF,
                    Vital.MAX_HEALTH,
                    Vital.MAX_STAMINA,
                    Vital.MAX_MANA);

    private AppraisalFacts() {}

    /**
     * Takes what is new in one appraisal of an instance.
     *
     * @param mayNameOwner whether its long description may name a player
     * @param counted the keys that were already taken from this instance; it gains the new ones
     */
    public static InstanceFacts of(
            AppraisalResult result,
            InstanceFacts.Origin origin,
            boolean mayNameOwner,
            Set<Named> counted) {
        var facts = new InstanceFacts(origin);
        if (result.hook() != null) {
            return facts; // It tells of what hangs on the hook.
        }
        var appraisal = AppraisalRecord.of(result);
        var enchanted = new HashSet<>(appraisal.buffed());
        enchanted.addAll(appraisal.debuffed());
        var told = new HashMap<Named, Object>();
        appraisal.forEachProperty(told::put);
        // A changed attribute also changes a vital, which is not marked.
        if (Collections.disjoint(enchanted, STATS)) {
            for (var key : STATS) {
                if (appraisal.find(key) instanceof Integer level && level >= 0) {
                    told.put(key, level);
                }
            }
        }
        if (!appraisal.spells().isEmpty()) {
            told.put(
                    ClassTrait.SPELLS,
                    appraisal.spells().stream().map(SpellId::value).distinct().sorted().toList());
        }
        if (mayNameOwner) {
            told.remove(StringProperty.LONG_DESC);
        }
        told.forEach((key, value) -> {
            if (!enchanted.contains(key)
                    && !PropertyRules.DESCRIBED.contains(key)
                    && counted.add(key)) {
                facts.add(key, value);
            }
        });
        return facts;
    }
}
