package org.ispar.practice.truth;

import java.util.List;
import java.util.Map;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.terms.Material;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Template;
import org.ispar.practice.content.Trait;

/** The templates that every world has without naming them. Their class ids are retail's. */
public final class StockTemplates {
    /** How many units of a material one bag holds. */
    public static final int SALVAGE_PER_BAG = 100;

    private static final ContentId PLAYER = new ContentId("5b0e1c52-7d3a-4c86-9f41-0a6d2e8b7c13");
    private static final ContentId CORPSE = new ContentId("c47a9e06-21bf-4d58-8a73-e95f30d1b642");
    private static final ContentId SALVAGE = new ContentId("81f3d6b9-a54c-4e27-b0d8-6c29f7a4e350");
    private static final ContentId PROJECTILE =
            new ContentId("2e68b4f7-9c01-43da-a5e2-d713c80f96ab");

    private StockTemplates() {}

    /** Its description is ACE's, which loot macros read. */
    public static Template corpse(String ofWhom, String killer) {
        var none = Template.Details.NONE;
        return new Template(
                CORPSE,
                new WeenieClassId(21),
                "Corpse of " + ofWhom,
                Kind.CORPSE,
                PracticeModel.CORPSE,
                Map.of(Trait.CAPACITY, Trait.CAPACITY.most()),
                List.of(),
                new Template.Details(
                        "Killed by " + killer + ".",
                        false,
                        none.dye(),
                        none.restores(),
                        null,
                        "",
                        null,
                        List.of()));
    }

    public static Template projectile(String name, PracticeModel look) {
        return plain(PROJECTILE, 1499, name, Kind.PROJECTILE, look, Map.of());
    }

    public static Template salvage(Material material, int workmanship) {
        var none = Template.Details.NONE;
        var details =
                new Template.Details(
                        "", false, none.dye(), none.restores(), material, "", null, List.of());
        var traits =
                Map.of(
                        Trait.USES,
                        SALVAGE_PER_BAG,
                        Trait.WORKMANSHIP,
                        workmanship,
                        Trait.VALUE,
                        10,
                        Trait.BURDEN,
                        100);
        return new Template(
                SALVAGE,
                new WeenieClassId(20986),
                "Salvage",
                Kind.SALVAGE,
                PracticeModel.INGOT,
                traits,
                List.of(),
                details);
    }

    static Template player(String name) {
        return plain(PLAYER, 1, name, Kind.PLAYER, PracticeModel.HUMAN, Map.of());
    }

    private static Template plain(
            ContentId id,
            int classId,
            String name,
            Kind kind,
            PracticeModel look,
            Map<Trait, Integer> traits) {
        return new Template(
                id,
                new WeenieClassId(classId),
                name,
                kind,
                look,
                traits,
                List.of(),
                Template.Details.NONE);
    }
}
