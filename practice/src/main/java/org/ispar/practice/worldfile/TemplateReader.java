package org.ispar.practice.worldfile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.space.Position;
import org.ispar.core.terms.Material;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.practice.assets.catalogue.Dye;
import org.ispar.practice.assets.catalogue.Garment;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Stock;
import org.ispar.practice.content.Template;
import org.ispar.practice.content.Trait;
import org.jspecify.annotations.Nullable;

/** Reads one template. A key that its kind has no use for is a mistake. */
final class TemplateReader {
    private static final List<Kind> KINDS =
            Arrays.stream(Kind.values()).filter(Kind::isAuthored).toList();
    private static final Set<Kind> CONSUMABLE = EnumSet.of(Kind.FOOD, Kind.POTION);
    private static final Set<Kind> WITH_LOCK = EnumSet.of(Kind.DOOR, Kind.CHEST, Kind.KEY);

    /** As many as a chest or a corpse can hold. */
    private static final int MAX_CONTENTS = Trait.CAPACITY.most();

    private static final int MAX_PAGES = 100;

    private final Section section;
    private final TemplateReferences references;

    TemplateReader(Section section, TemplateReferences references) {
        this.section = section;
        this.references = references;
    }

    /** Null if its kind is unknown, since nothing else can be judged without it. */
    @Nullable Template read(ContentId id, WeenieClassId classId) {
        var name = section.text("name", "");
        if (section.require("name") && name.isBlank()) {
            section.reject("name", "a name can't be empty");
        }
        var look =
                section.require("look")
                        ? section.choice("look", List.of(PracticeModel.values()))
                        : null;
        var kind = section.require("kind") ? section.choice("kind", KINDS) : null;
        if (kind == null) {
            return null;
        }
        if (look != null) {
            checkLook(kind, look);
        }
        var traits = traits(kind);
        int room =
                Trait.CAPACITY.appliesTo(kind)
                        ? traits.getOrDefault(Trait.CAPACITY, Trait.CAPACITY.usual())
                        : MAX_CONTENTS;
        var template =
                new Template(
                        id,
                        classId,
                        name,
                        kind,
                        Objects.requireNonNullElse(look, PracticeModel.CRATE),
                        traits,
                        contents(kind, room),
                        details(kind));
        section.rejectOtherKeys();
        return template;
    }

    private void checkLook(Kind kind, PracticeModel look) {
        if (kind == Kind.CLOTHING && Garment.of(look).isEmpty()) {
            section.reject("look", "clothing needs the look of a garment, such as shirt or helmet");
        } else if (kind.isCreature() && look.kind() != PracticeModel.Kind.CREATURE) {
            section.reject(
                    "look",
                    "a " + kind.key() + " needs the look of a creature, such as human or rat");
        }
    }

    private Map<Trait, Integer> traits(Kind kind) {
        var traits = new EnumMap<Trait, Integer>(Trait.class);
        for (var trait : Trait.values()) {
            if (trait.appliesTo(kind) && section.has(trait.key())) {
                traits.put(
                        trait,
                        section.whole(trait.key(), trait.usual(), trait.least(), trait.most()));
            }
        }
        return traits;
    }

    private List<Stock> contents(Kind kind, int room) {
        var key =
                switch (kind) {
                    case PACK, CHEST -> "contents";
                    case MONSTER -> "loot";
                    case VENDOR -> "wares";
                    default -> null;
                };
        var contents = new ArrayList<Stock>();
        if (key != null) {
            var entries = section.sections(key, "an entry of '" + key + "'");
            if (entries.size() > room) {
                section.reject(
                        key,
                        "'%s' lists %s things, but there is room for %s"
                                .formatted(key, entries.size(), room));
            }
            for (var entry : entries) {
                references.stock(entry, kind != Kind.PACK).ifPresent(contents::add);
                entry.rejectOtherKeys();
            }
        }
        return contents;
    }

    private Template.Details details(Kind kind) {
        var usual = Template.Details.NONE;
        boolean dyed = kind == Kind.CLOTHING || kind == Kind.VENDOR || kind == Kind.VILLAGER;
        var dye = dyed ? section.choice("dye", List.of(Dye.values())) : null;
        var restores =
                CONSUMABLE.contains(kind)
                        ? section.choice(
                                "restores", List.of(Vital.HEALTH, Vital.STAMINA, Vital.MANA))
                        : null;
        var material =
                kind.isItem() && section.has("material")
                        ? section.choice("material", Named.all(Material.class))
                        : null;
        var pages = kind == Kind.BOOK ? section.texts("pages") : usual.pages();
        if (pages.size() > MAX_PAGES) {
            section.reject("pages", "a book has at most " + MAX_PAGES + " pages");
        }
        return new Template.Details(
                section.text("description", ""),
                kind.isItem() && section.flag("attuned"),
                Objects.requireNonNullElse(dye, usual.dye()),
                Objects.requireNonNullElse(restores, usual.restores()),
                material,
                WITH_LOCK.contains(kind) ? section.text("lock", "") : "",
                kind == Kind.PORTAL ? destination() : null,
                pages);
    }

    private @Nullable Position destination() {
        var place =
                section.require("destination")
                        ? section.section("destination", "a destination")
                        : null;
        if (place == null) {
            return null;
        }
        var position = PlaceReader.position(place);
        place.rejectOtherKeys();
        return position;
    }
}
