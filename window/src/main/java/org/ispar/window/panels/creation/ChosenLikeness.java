package org.ispar.window.panels.creation;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.ispar.client.ChosenLooks;
import org.ispar.client.LookPart;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.dat.Dats;
import org.ispar.dat.appearance.Alterations;
import org.ispar.dat.appearance.Appearances;
import org.ispar.dat.image.Recoloring;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.clothing.ClothingTable;
import org.ispar.dat.record.creation.CharGen;
import org.ispar.dat.record.creation.Physique;
import org.ispar.dat.record.texture.PaletteSet;
import org.ispar.window.scene.Likeness;

/** How a character with chosen looks will be drawn, put together as a server does. */
final class ChosenLikeness {
    // Where skin, hair and eyes lie in a body's palette, in eights of colours.
    private static final int SKIN_LENGTH = 24;
    private static final int HAIR_START = 24;
    private static final int EYES_START = 32;
    private static final int HAIR_OR_EYES_LENGTH = 8;

    private static final double MID_SHADE = 0.5;

    private final Dats dats;
    private final Physique physique;
    private final ChosenLooks looks;

    private ChosenLikeness(Dats dats, Physique physique, ChosenLooks looks) {
        this.dats = dats;
        this.physique = physique;
        this.looks = looks;
    }

    /** Empty if the DATs lack that heritage or gender. */
    static Optional<Likeness> of(Dats dats, Heritage heritage, Gender gender, ChosenLooks looks) {
        return find(dats, CharGen.class, CharGen.ID)
                .map(table -> table.heritages().find(heritage))
                .map(group -> group.genders().find(gender))
                .map(physique -> new ChosenLikeness(dats, physique, looks).likeness());
    }

    private Likeness likeness() {
        var hair = pick(physique.hairStyles(), looks.style(LookPart.HAIR));
        boolean isBald = hair.filter(Physique.HairStyle::bald).isPresent();
        var setup =
                hair.map(Physique.HairStyle::alternateSetup)
                        .filter(id -> !id.isNone())
                        .orElse(physique.setup());
        var body =
                Stream.of(
                                Optional.of(physique.baseLooks()),
                                hair.map(Physique.HairStyle::looks),
                                pick(physique.eyes(), looks.style(LookPart.EYES))
                                        .map(eyes -> isBald ? eyes.baldLooks() : eyes.looks()),
                                pick(physique.noses(), looks.style(LookPart.NOSE))
                                        .map(Physique.Feature::looks),
                                pick(physique.mouths(), looks.style(LookPart.MOUTH))
                                        .map(Physique.Feature::looks))
                        .flatMap(Optional::stream)
                        .map(Alterations::of)
                        .reduce(Alterations.NONE, Alterations::then);
        return new Likeness(
                dats,
                setup,
                body.then(new Alterations(List.of(), List.of(), complexion()))
                        .then(wearing(LookPart.TROUSERS, physique.trousers(), setup))
                        .then(wearing(LookPart.SHIRT, physique.shirts(), setup))
                        .then(wearing(LookPart.FOOTWEAR, physique.footwear(), setup))
                        .then(wearing(LookPart.HEADGEAR, physique.headgear(), setup)),
                physique.motionTable());
    }

    private Recoloring complexion() {
        return new Recoloring(
                physique.basePalette(),
                Stream.of(
                                shaded(physique.skinShades(), LookPart.SKIN)
                                        .map(palette ->
                                                Recoloring.Range.inEights(palette, 0, SKIN_LENGTH)),
                                pick(physique.hairColors(), looks.color(LookPart.HAIR))
                                        .flatMap(set -> shaded(set, LookPart.HAIR))
                                        .map(palette ->
                                                Recoloring.Range.inEights(
                                                        palette, HAIR_START, HAIR_OR_EYES_LENGTH)),
                                pick(physique.eyeColors(), looks.color(LookPart.EYES))
                                        .map(palette ->
                                                Recoloring.Range.inEights(
                                                        palette, EYES_START, HAIR_OR_EYES_LENGTH)))
                        .flatMap(Optional::stream)
                        .toList());
    }

    private Optional<DataId> shaded(DataId paletteSet, LookPart part) {
        return find(dats, PaletteSet.class, paletteSet)
                .map(set -> set.pick(looks.shade(part).orElse(MID_SHADE)));
    }

    private Alterations wearing(LookPart part, List<Physique.Garment> garments, DataId setup) {
        return pick(garments, looks.style(part))
                .flatMap(garment -> find(dats, ClothingTable.class, garment.clothingTable()))
                .map(table ->
                        new Appearances(dats)
                                .wearing(
                                        table,
                                        setup,
                                        looks.color(part).orElse(0),
                                        looks.shade(part).orElse(MID_SHADE)))
                .orElse(Alterations.NONE);
    }

    private static <T> Optional<T> pick(List<T> rows, OptionalInt number) {
        int index = number.orElse(0) - 1;
        return index >= 0 && index < rows.size() ? Optional.of(rows.get(index)) : Optional.empty();
    }

    private static <T extends DatRecord> Optional<T> find(Dats dats, Class<T> type, DataId id) {
        return Optional.ofNullable(Dats.unlessDamaged(() -> dats.find(type, id)));
    }
}
