package org.ispar.practice.content;

import java.util.List;
import java.util.Map;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.space.Position;
import org.ispar.core.terms.Material;
import org.ispar.core.terms.Vital;
import org.ispar.practice.assets.catalogue.Dye;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.jspecify.annotations.Nullable;

/**
 * What all objects of one sort have in common.
 *
 * @param contents a monster's loot, a vendor's wares, a villager's clothes, or what a chest or pack
 *     starts with
 */
public record Template(
        ContentId id,
        WeenieClassId classId,
        String name,
        Kind kind,
        PracticeModel look,
        Map<Trait, Integer> traits,
        List<Stock> contents,
        Details details) {
    /**
     * What only some kinds have.
     *
     * @param lock the word that a lock and its keys share; empty for none
     * @param destination where a portal leads
     */
    public record Details(
            String description,
            boolean attuned,
            Dye dye,
            Vital restores,
            @Nullable Material material,
            String lock,
            @Nullable Position destination,
            List<String> pages) {
        public static final Details NONE =
                new Details("", false, Dye.LINEN, Vital.HEALTH, null, "", null, List.of());

        public Details {
            pages = List.copyOf(pages);
        }
    }

    public Template {
        traits = Map.copyOf(traits);
        contents = List.copyOf(contents);
    }

    public int get(Trait trait) {
        return traits.getOrDefault(trait, trait.usual());
    }

    public boolean stacks() {
        return get(Trait.MAX_STACK) > 1;
    }
}
