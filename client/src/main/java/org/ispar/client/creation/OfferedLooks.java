package org.ispar.client.creation;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.client.LookChoices;
import org.ispar.client.LookPart;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.dat.Dats;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.clothing.ClothingTable;
import org.ispar.dat.record.creation.CharGen;
import org.ispar.dat.record.creation.Physique;
import org.ispar.dat.record.texture.Palette;
import org.ispar.dat.record.texture.PaletteSet;

/** The looks of one gender of a heritage, from the DAT files' creation table. */
public record OfferedLooks(Heritage heritage, Physique physique, Dats dats, boolean isAtBarber)
        implements LookChoices {
    // The entries of a palette from which the retail client takes its samples.
    private static final int SKIN_SAMPLE = 0xB0;
    private static final int HAIR_SAMPLE = 0xD0;
    private static final int EYE_SAMPLE = 0x103;

    /** For a new character; empty if the table lacks them. */
    public static Optional<OfferedLooks> read(Dats dats, Heritage heritage, Gender gender) {
        return find(dats, CharGen.class, CharGen.ID)
                .map(table -> table.heritages().find(heritage))
                .map(group -> group.genders().find(gender))
                .map(physique -> new OfferedLooks(heritage, physique, dats, false));
    }

    /** Those that a barber can change. */
    public OfferedLooks atBarber() {
        return new OfferedLooks(heritage, physique, dats, true);
    }

    /**
     * Whether its hair styles are whole bodies, which get no clothes, and which no barber changes.
     */
    public boolean hasBodyStyles() {
        return heritage.equals(Heritage.GEARKNIGHT) || OfferedHeritage.isOlthoi(heritage);
    }

    /** The shades of one colour. */
    public List<DataId> palettes(DataId paletteSet) {
        return find(dats, PaletteSet.class, paletteSet).map(PaletteSet::palettes).orElse(List.of());
    }

    @Override
    public List<LookPart> parts() {
        return Stream.of(LookPart.values())
                .filter(part -> !part.isGarment() || !(isAtBarber || hasBodyStyles()))
                .filter(part -> part != LookPart.HEADGEAR || !physique.headgear().isEmpty())
                .toList();
    }

    @Override
    public List<Style> styles(LookPart part) {
        return switch (part) {
            case HAIR ->
                    isAtBarber && hasBodyStyles()
                            ? List.of()
                            : pictured(physique.hairStyles(), Physique.HairStyle::icon);
            case EYES -> pictured(physique.eyes(), Physique.Eyes::icon);
            case NOSE -> pictured(physique.noses(), Physique.Feature::icon);
            case MOUTH -> pictured(physique.mouths(), Physique.Feature::icon);
            default ->
                    numbered(
                            garments(part),
                            (number, garment) ->
                                    new OfferedStyle(
                                            number, Optional.of(garment.name()), Optional.empty()));
        };
    }

    @Override
    public List<Color> colors(LookPart part, int style) {
        return switch (part) {
            case HAIR ->
                    numbered(
                            physique.hairColors(),
                            (number, set) ->
                                    new OfferedColor(number, palettes(set), HAIR_SAMPLE, dats));
            case EYES ->
                    numbered(
                            physique.eyeColors(),
                            (number, palette) ->
                                    new OfferedColor(number, List.of(palette), EYE_SAMPLE, dats));
            case SKIN ->
                    List.of(
                            new OfferedColor(
                                    1, palettes(physique.skinShades()), SKIN_SAMPLE, dats));
            default ->
                    style >= 1 && style <= garments(part).size()
                            ? dyes(garments(part).get(style - 1))
                            : List.of();
        };
    }

    @Override
    public boolean hasShades(LookPart part) {
        return parts().contains(part)
                && (part.isGarment() || part == LookPart.HAIR || part == LookPart.SKIN);
    }

    @Override
    public Optional<String> trait() {
        return Traits.of(heritage, physique);
    }

    private List<Physique.Garment> garments(LookPart part) {
        if (!parts().contains(part)) {
            return List.of();
        }
        return switch (part) {
            case HEADGEAR -> physique.headgear();
            case SHIRT -> physique.shirts();
            case TROUSERS -> physique.trousers();
            case FOOTWEAR -> physique.footwear();
            default -> List.of();
        };
    }

    /** A garment comes in those of the heritage's colours that its own table has. */
    private List<Color> dyes(Physique.Garment garment) {
        var table = find(dats, ClothingTable.class, garment.clothingTable());
        return physique.clothingColors().stream()
                .distinct()
                .flatMap(template ->
                        table
                                .map(found -> found.dyes().find(template))
                                .flatMap(dye -> dye.shades().stream().findFirst())
                                .map(shades -> dye(template, shades))
                                .stream())
                .toList();
    }

    private Color dye(int template, ClothingTable.Shades shades) {
        int sample =
                shades.ranges().stream()
                        .mapToInt(range -> range.firstColor() + range.colorCount() / 2)
                        .findFirst()
                        .orElse(0);
        return new OfferedColor(template, palettes(shades.paletteSet()), sample, dats);
    }

    private static <T> List<Style> pictured(List<T> rows, Function<T, DataId> icon) {
        return numbered(
                rows,
                (number, row) ->
                        new OfferedStyle(
                                number,
                                Optional.empty(),
                                Optional.of(icon.apply(row))
                                        .filter(id -> !id.equals(DataId.NONE))));
    }

    private static <T, R> List<R> numbered(List<T> rows, BiFunction<Integer, T, R> offer) {
        return IntStream.range(0, rows.size())
                .mapToObj(index -> offer.apply(index + 1, rows.get(index)))
                .toList();
    }

    private static <T extends DatRecord> Optional<T> find(Dats dats, Class<T> type, DataId id) {
        return Optional.ofNullable(Dats.unlessDamaged(() -> dats.find(type, id)));
    }

    private record OfferedStyle(int number, Optional<String> name, Optional<DataId> icon)
            implements Style {}

    private record OfferedColor(int number, List<DataId> shades, int sample, Dats dats)
            implements Color {
        @Override
        public Optional<String> name() {
            return rgb(LookRules.MID_SHADE).stream().mapToObj(ColorNames::of).findFirst();
        }

        @Override
        public OptionalInt rgb(double shade) {
            return find(dats, Palette.class, new PaletteSet(DataId.NONE, shades).pick(shade))
                    .stream()
                    .map(Palette::colors)
                    .filter(colors -> sample >= 0 && sample < colors.size())
                    .mapToInt(colors -> colors.get(sample) & 0xFFFFFF)
                    .findFirst();
        }
    }
}
