package org.ispar.cli.dat;

import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.ispar.cli.io.Failure;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.UiEffects;
import org.ispar.dat.Dats;
import org.ispar.dat.icon.IconComposer;
import org.ispar.dat.icon.ItemIcon;
import org.ispar.dat.image.Pixels;
import org.ispar.dat.image.Png;
import org.ispar.dat.image.Textures;
import org.ispar.dat.record.magic.SpellTable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code ispar dat icon}. */
@Command(
        name = "icon",
        description = "Compose the icon of an item or a spell, as a PNG.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  ispar dat icon --dats DIR --icon 0x06002024 --item-type 256 --out bow.png",
            "  ispar dat icon --dats DIR --icon 0x06002024 --effects fire > hot.png",
            "  ispar dat icon --dats DIR --spell 1 --out spell.png"
        })
final class IconCommand extends Subcommand {
    @Option(
            names = "--icon",
            paramLabel = "ID",
            converter = Converters.Id.class,
            description = "The item's own image.")
    private @Nullable DataId icon;

    @Option(
            names = "--item-type",
            paramLabel = "BITS",
            converter = Converters.Type.class,
            description = "Picks the background: a number, or a name such as armor.")
    private ItemType type = ItemType.NONE;

    @Option(
            names = "--underlay",
            paramLabel = "ID",
            converter = Converters.Id.class,
            description = "An image under the icon.")
    private DataId underlay = DataId.NONE;

    @Option(
            names = "--overlay",
            paramLabel = "ID",
            converter = Converters.Id.class,
            description = "An image over the icon.")
    private DataId overlay = DataId.NONE;

    @Option(
            names = "--effects",
            paramLabel = "BITS",
            converter = Converters.Effects.class,
            description = "Picks the tint: a number, or a name such as frost.")
    private UiEffects effects = UiEffects.NONE;

    @Option(names = "--spell", paramLabel = "NUMBER", description = "A spell, in place of an item.")
    private @Nullable Integer spell;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "The file to write. Without it, standard output.")
    private @Nullable Path out;

    @Mixin private final Output output = new Output();

    @Override
    public Integer call() {
        if ((icon == null) == (spell == null)) {
            throw dat().wrongUsage("Give either --icon or --spell");
        }
        if (out == null && dat().streams().isInteractive()) {
            throw dat().wrongUsage(
                            "A PNG can't be shown here. Give --out FILE, or redirect the output");
        }
        return dat().withDats(dats -> {
            var png = Png.encode(spell != null ? spell(dats, new SpellId(spell)) : item(dats));
            if (out == null || out.toString().equals("-")) {
                dat().streams().out().writeBytes(png);
            } else {
                Output.folder(Objects.requireNonNullElse(out.getParent(), Path.of(".")));
                output.write(out, png);
            }
            return 0;
        });
    }

    private Pixels item(Dats dats) {
        // The composer would leave out a layer that it can't read; one that was asked for must be
        // there.
        Stream.of(underlay, overlay).filter(id -> !id.isNone()).forEach(new Textures(dats)::image);
        return new IconComposer(dats)
                .item(new ItemIcon(type, Objects.requireNonNull(icon), underlay, overlay, effects));
    }

    private static Pixels spell(Dats dats, SpellId id) {
        var spell = dats.get(SpellTable.class, SpellTable.ID).spells().find(id);
        if (spell == null) {
            throw new Failure(
                    "there is no spell "
                            + id
                            + ". 'ispar dat show "
                            + SpellTable.ID
                            + "' lists those that there are.");
        }
        return new IconComposer(dats).spell(spell);
    }
}
