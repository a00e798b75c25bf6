package org.ispar.dat.appearance;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.ispar.core.identity.DataId;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.ispar.dat.image.Recoloring;
import org.ispar.dat.image.Skin;
import org.ispar.dat.image.Textures;
import org.ispar.dat.record.clothing.ClothingTable;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.dat.record.texture.PaletteSet;
import org.ispar.dat.record.texture.Surface;
import org.jspecify.annotations.Nullable;

/**
 * Works out how objects look. Ids come from a server, which may name what the user's files lack:
 * such a swap changes nothing, and a part or surface that can't be read doesn't affect the others.
 * Safe on any thread.
 */
public final class Appearances {
    private final Dats dats;
    private final Models models;
    private final Textures textures;

    public Appearances(Dats dats) {
        this.dats = dats;
        this.models = new Models(dats);
        this.textures = new Textures(dats);
    }

    /**
     * A Setup or lone GfxObj, altered; null if there is no such model.
     *
     * @throws DatException if the model's own record is damaged
     */
    public @Nullable Appearance of(DataId model, Alterations alterations) {
        var setup = models.setup(model);
        if (setup == null) {
            return null;
        }
        return new Appearance(
                setup,
                IntStream.range(0, setup.parts().size())
                        .mapToObj(index -> part(setup, index, alterations))
                        .toList());
    }

    /**
     * The skins of one level of detail of a part.
     *
     * @param mesh the one that the part names
     */
    public List<Skin> skins(GfxObj mesh, GfxObj level, int part, Alterations alterations) {
        var recoloring =
                isRecolored(mesh, alterations.recoloring())
                        ? alterations.recoloring()
                        : Recoloring.NONE;
        return level.surfaces().stream()
                .map(this::skin)
                .map(skin -> altered(skin, alterations.textureOf(part, skin.texture()), recoloring))
                .toList();
    }

    /** A Surface as it is stored, such as a room's; grey if it can't be read. */
    public Skin skin(DataId surfaceId) {
        var surface = Dats.unlessDamaged(() -> dats.find(Surface.class, surfaceId));
        return surface == null ? Skin.MISSING : Skin.of(surface);
    }

    /**
     * What wearing a garment does to a body.
     *
     * @param dye the garment's palette template; one that the table lacks falls back on its first
     * @param shade from 0 to 1
     */
    public Alterations wearing(ClothingTable garment, DataId wearerSetup, int dye, double shade) {
        var fit = garment.fits().find(wearerSetup);
        if (fit == null) {
            return Alterations.NONE;
        }
        var parts = new ArrayList<Alterations.PartSwap>();
        var swaps = new ArrayList<Alterations.TextureSwap>();
        for (var part : fit.parts()) {
            parts.add(new Alterations.PartSwap(part.part(), part.gfxObj()));
            part.textures()
                    .forEach(swap ->
                            swaps.add(
                                    new Alterations.TextureSwap(
                                            part.part(), swap.oldTexture(), swap.newTexture())));
        }
        return new Alterations(
                parts, swaps, new Recoloring(DataId.NONE, dyed(garment, dye, shade)));
    }

    private List<Recoloring.Range> dyed(ClothingTable garment, int template, double shade) {
        if (garment.dyes().entries().isEmpty()) {
            return List.of();
        }
        var dye =
                Objects.requireNonNullElse(
                        garment.dyes().find(template),
                        garment.dyes().entries().getFirst().getValue());
        var ranges = new ArrayList<Recoloring.Range>();
        for (var shades : dye.shades()) {
            var set = Dats.unlessDamaged(() -> dats.find(PaletteSet.class, shades.paletteSet()));
            if (set != null) {
                shades.ranges()
                        .forEach(range ->
                                ranges.add(
                                        new Recoloring.Range(
                                                set.pick(shade),
                                                range.firstColor(),
                                                range.colorCount())));
            }
        }
        return ranges;
    }

    private Appearance.Part part(Setup setup, int index, Alterations alterations) {
        var original = setup.parts().get(index);
        var swapped = models.mesh(alterations.meshOf(index, original));
        var mesh = swapped != null ? swapped : models.mesh(original);
        return new Appearance.Part(
                mesh,
                setup.scaleOf(index),
                mesh == null ? List.of() : skins(mesh, mesh, index, alterations));
    }

    /**
     * An object's palette reaches only the parts that were painted for it, so that a costume keeps
     * its own colours on a dyed body. A part's palette is that of its close-up's first indexed
     * image.
     */
    private boolean isRecolored(GfxObj mesh, Recoloring recoloring) {
        return !recoloring.base().isNone()
                && models.closeUp(mesh).surfaces().stream()
                        .map(id ->
                                Objects.requireNonNullElse(
                                        paletteOf(skin(id).texture()), DataId.NONE))
                        .filter(palette -> !palette.isNone())
                        .findFirst()
                        .filter(recoloring.base()::equals)
                        .isPresent();
    }

    private Skin altered(Skin skin, DataId swapped, Recoloring recoloring) {
        if (swapped.equals(skin.texture()) && recoloring.equals(Recoloring.NONE)) {
            return skin;
        }
        for (var texture : List.of(swapped, skin.texture())) {
            var palette = paletteOf(texture);
            if (palette != null) {
                // Without a palette it takes no dye, so all its wearers share one skin.
                return new Skin(
                        skin.surface(), texture, palette.isNone() ? Recoloring.NONE : recoloring);
            }
        }
        return skin;
    }

    /** Null if there is no such texture that can be read. */
    private @Nullable DataId paletteOf(DataId texture) {
        return texture.isNone() ? null : Dats.unlessDamaged(() -> textures.paletteOf(texture));
    }
}
