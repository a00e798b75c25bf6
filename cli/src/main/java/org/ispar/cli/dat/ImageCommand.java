package org.ispar.cli.dat;

import java.util.ArrayList;
import java.util.List;
import org.ispar.cli.io.Failure;
import org.ispar.core.identity.DataId;
import org.ispar.dat.Dats;
import org.ispar.dat.image.Pixels;
import org.ispar.dat.image.Png;
import org.ispar.dat.image.Skin;
import org.ispar.dat.image.Textures;
import org.ispar.dat.record.RecordType;
import org.ispar.dat.record.texture.Surface;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code ispar dat image}. */
@Command(
        name = "image",
        description = "Write images, each as ID.png.",
        footerHeading = "%nExample:%n",
        footer = "  ispar dat image 0x06002024 0x06002025 --dats DIR --out images")
final class ImageCommand extends Subcommand {
    @Parameters(
            arity = "1..*",
            paramLabel = "ID",
            converter = Converters.Id.class,
            description = "The id of a RenderSurface, a SurfaceTexture or a Surface, in hex.")
    private List<DataId> ids = new ArrayList<>();

    @Mixin private final OutputFolder out = new OutputFolder();

    @Mixin private final Output output = new Output();

    @Override
    public Integer call() {
        return dat().withDats(dats -> {
            var folder = out.make();
            return dat().forEach(
                            ids,
                            id ->
                                    output.write(
                                            folder.resolve(id + ".png"),
                                            Png.encode(pixels(dats, id))));
        });
    }

    private static Pixels pixels(Dats dats, DataId id) {
        var textures = new Textures(dats);
        var type = RecordType.of(FileChoice.find(dats, null, id).file().kind(), id);
        return switch (type) {
            case RENDER_SURFACE -> textures.image(id);
            case SURFACE_TEXTURE -> textures.texture(id);
            case SURFACE -> textures.skin(Skin.of(dats.get(Surface.class, id)));
            default ->
                    throw new Failure(
                            "record "
                                    + id
                                    + " is of type "
                                    + type
                                    + ", not an image. 'ispar dat show' prints it.");
        };
    }
}
