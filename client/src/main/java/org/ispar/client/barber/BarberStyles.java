package org.ispar.client.barber;

import static org.ispar.client.LookPart.EYES;
import static org.ispar.client.LookPart.HAIR;
import static org.ispar.client.LookPart.MOUTH;
import static org.ispar.client.LookPart.NOSE;
import static org.ispar.client.LookPart.SKIN;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.ispar.client.ActionException;
import org.ispar.client.ChosenLooks;
import org.ispar.client.LookPart;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.creation.LookRules;
import org.ispar.client.creation.OfferedLooks;
import org.ispar.client.creation.Traits;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Heritage;
import org.ispar.dat.record.clothing.ObjDesc;
import org.ispar.dat.record.creation.Physique;
import org.ispar.dat.record.texture.PaletteSet;
import org.ispar.protocol.message.player.BarberStyle;

/**
 * Translates between the numbers of the creation table and the meshes, textures and palettes in
 * which a barber deals. A request that ACE doesn't find in its table uses up the offer, so none is
 * made that it wouldn't.
 */
final class BarberStyles {
    private static final ObjDesc.Texture NO_TEXTURE =
            new ObjDesc.Texture(0, DataId.NONE, DataId.NONE);

    private final OfferedLooks choices;
    private final Physique physique;

    BarberStyles(OfferedLooks choices) {
        this.choices = choices;
        this.physique = choices.physique();
    }

    /** Leaves out what the table doesn't have. */
    ChosenLooks read(BarberStyle style) {
        var hair = choices.hasBodyStyles() ? OptionalInt.empty() : hairNumber(style);
        var looks = styled(ChosenLooks.NONE, HAIR, hair);
        looks =
                styled(
                        looks,
                        EYES,
                        numberOf(
                                physique.eyes(),
                                eyes ->
                                        shows(eyes.looks(), style.eyesTexture())
                                                || shows(eyes.baldLooks(), style.eyesTexture())));
        looks =
                styled(
                        looks,
                        NOSE,
                        numberOf(
                                physique.noses(),
                                nose -> shows(nose.looks(), style.noseTexture())));
        looks =
                styled(
                        looks,
                        MOUTH,
                        numberOf(
                                physique.mouths(),
                                mouth -> shows(mouth.looks(), style.mouthTexture())));
        looks = shaded(looks, HAIR, physique.hairColors(), style.hairPalette());
        looks = shaded(looks, SKIN, List.of(physique.skinShades()), style.skinPalette());
        int eyeColor = physique.eyeColors().indexOf(style.eyesPalette());
        looks = eyeColor < 0 ? looks : looks.withColor(EYES, eyeColor + 1);
        return choices.trait().isEmpty()
                ? looks
                : looks.withTrait(style.firstOption() == 0 && !Traits.isPlain(style.setup()));
    }

    /** Throws if the changes, or what they leave as it is, are not in the table. */
    BarberStyle changed(BarberStyle present, ChosenLooks changes) {
        var looks = read(present).with(changes);
        var problems = LookRules.problems(choices, looks);
        Checks.require(problems.isEmpty(), String.join(" ", problems));

        boolean isTraitOff = !looks.trait().orElse(true);
        var hair =
                choices.hasBodyStyles()
                        ? Optional.<Physique.HairStyle>empty()
                        : Optional.of(hair(looks));
        var setup = hair.map(style -> Traits.setup(physique, style)).orElse(present.setup());
        Checks.require(
                hair.isPresent() || setup.equals(physique.setup()),
                "The server's barber can't keep your body's style.");
        var eyes = pick(physique.eyes(), looks.style(EYES), "eyes");
        var hairTexture = hair.map(style -> texture(style.looks(), "hair")).orElse(NO_TEXTURE);
        var eyesTexture =
                texture(
                        hair.filter(Physique.HairStyle::bald).isPresent()
                                ? eyes.baldLooks()
                                : eyes.looks(),
                        "eyes");
        var noseTexture =
                texture(pick(physique.noses(), looks.style(NOSE), "nose").looks(), "nose");
        var mouthTexture =
                texture(pick(physique.mouths(), looks.style(MOUTH), "mouth").looks(), "mouth");
        return new BarberStyle(
                physique.basePalette(),
                hair.map(BarberStyles::head).orElse(DataId.NONE),
                hairTexture.newTexture(),
                hairTexture.oldTexture(),
                eyesTexture.newTexture(),
                eyesTexture.oldTexture(),
                noseTexture.newTexture(),
                noseTexture.oldTexture(),
                mouthTexture.newTexture(),
                mouthTexture.oldTexture(),
                palette(
                        physique.skinShades(),
                        looks.shade(SKIN).orElseThrow(() -> unknown("skin shade"))),
                palette(
                        pick(physique.hairColors(), looks.color(HAIR), "hair colour"),
                        looks.shade(HAIR).orElseThrow(() -> unknown("hair shade"))),
                pick(physique.eyeColors(), looks.color(EYES), "eye colour"),
                isTraitOff ? Traits.plain(setup) : setup,
                isTraitOff && choices.heritage().equals(Heritage.EMPYREAN) ? 1 : 0,
                0);
    }

    /** Styles may share a head, and differ in its texture or in the body. */
    private OptionalInt hairNumber(BarberStyle style) {
        Predicate<Physique.HairStyle> fits =
                hair -> hasHead(hair, style.head()) && shows(hair.looks(), style.hairTexture());
        var exact =
                numberOf(
                        physique.hairStyles(),
                        fits.and(hair ->
                                Traits.plain(Traits.setup(physique, hair))
                                        .equals(Traits.plain(style.setup()))));
        return exact.isPresent() ? exact : numberOf(physique.hairStyles(), fits);
    }

    /** ACE judges a style by the first that has its head. */
    private Physique.HairStyle hair(ChosenLooks looks) {
        var hair = pick(physique.hairStyles(), looks.style(HAIR), "hair style");
        var head = head(hair);
        var judged =
                physique.hairStyles().stream()
                        .filter(other -> hasHead(other, head))
                        .findFirst()
                        .orElseThrow();
        var setup = Traits.setup(physique, hair);
        var texture = texture(hair.looks(), "hair");
        Checks.require(
                judged.bald() == hair.bald()
                        && judged.looks().textures().contains(texture)
                        && (setup.equals(physique.setup())
                                || setup.equals(judged.alternateSetup())
                                || Traits.isPlain(Traits.plain(setup))),
                "The server's barber would refuse that hair style, as it shares its head with style "
                        + (physique.hairStyles().indexOf(judged) + 1)
                        + ". Choose another.");
        return hair;
    }

    private ChosenLooks shaded(
            ChosenLooks looks, LookPart part, List<DataId> sets, DataId palette) {
        for (int color = 0; color < sets.size(); color++) {
            var shades = choices.palettes(sets.get(color));
            if (shades.contains(palette)) {
                return looks.withColor(part, color + 1)
                        .withShade(part, (shades.indexOf(palette) + 0.5) / shades.size());
            }
        }
        return looks;
    }

    private DataId palette(DataId set, double shade) {
        var shades = choices.palettes(set);
        Checks.require(!shades.isEmpty(), "The DAT files lack the shades " + set + ".");
        return new PaletteSet(set, shades).pick(shade);
    }

    private static DataId head(Physique.HairStyle hair) {
        Checks.require(!hair.looks().parts().isEmpty(), lacking("head for that hair style"));
        return hair.looks().parts().getFirst().gfxObj();
    }

    private static ObjDesc.Texture texture(ObjDesc looks, String part) {
        Checks.require(!looks.textures().isEmpty(), lacking("texture for that style of " + part));
        return looks.textures().getFirst();
    }

    private static boolean hasHead(Physique.HairStyle hair, DataId head) {
        return hair.looks().parts().stream().anyMatch(part -> part.gfxObj().equals(head));
    }

    /** A style that changes no texture is told as texture 0. */
    private static boolean shows(ObjDesc looks, DataId texture) {
        return looks.textures().stream()
                .findFirst()
                .orElse(NO_TEXTURE)
                .newTexture()
                .equals(texture);
    }

    private static ChosenLooks styled(ChosenLooks looks, LookPart part, OptionalInt number) {
        return number.isPresent() ? looks.withStyle(part, number.getAsInt()) : looks;
    }

    private static <T> OptionalInt numberOf(List<T> rows, Predicate<T> test) {
        return IntStream.rangeClosed(1, rows.size())
                .filter(number -> test.test(rows.get(number - 1)))
                .findFirst();
    }

    private static <T> T pick(List<T> rows, OptionalInt number, String what) {
        return rows.get(chosen(rows, number, what) - 1);
    }

    /** Where the table has only one, there is nothing to choose. */
    private static int chosen(List<?> rows, OptionalInt number, String what) {
        return rows.size() == 1 ? 1 : number.orElseThrow(() -> unknown(what));
    }

    private static ActionException unknown(String what) {
        return Failures.impossible(
                "The DAT files don't have your present "
                        + what
                        + ", which a barber can't keep. Choose that too.");
    }

    private static String lacking(String what) {
        return "The DAT files have no " + what + ", so the server's barber would refuse it.";
    }
}
