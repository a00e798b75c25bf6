package org.ispar.dat.appearance;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.ispar.core.identity.DataId;
import org.ispar.dat.image.Recoloring;
import org.ispar.dat.record.clothing.ObjDesc;

/**
 * What an ObjDesc says, from a message or a file: how an object differs from its Setup. Later swaps
 * win.
 */
public record Alterations(List<PartSwap> parts, List<TextureSwap> textures, Recoloring recoloring) {
    public static final Alterations NONE = new Alterations(List.of(), List.of(), Recoloring.NONE);

    /** Another mesh for one part. */
    public record PartSwap(int part, DataId gfxObj) {}

    /** On one part, a SurfaceTexture in place of one that its mesh names. */
    public record TextureSwap(int part, DataId oldTexture, DataId newTexture) {}

    public Alterations {
        parts = List.copyOf(parts);
        textures = List.copyOf(textures);
    }

    /** Those that the character-creation table stores. */
    public static Alterations of(ObjDesc stored) {
        var ranges =
                stored.palettes().stream()
                        .map(range ->
                                Recoloring.Range.inEights(
                                        range.palette(),
                                        range.offsetInEights(),
                                        range.lengthInEights()))
                        .toList();
        return new Alterations(
                stored.parts().stream()
                        .map(swap -> new PartSwap(swap.part(), swap.gfxObj()))
                        .toList(),
                stored.textures().stream()
                        .map(swap ->
                                new TextureSwap(swap.part(), swap.oldTexture(), swap.newTexture()))
                        .toList(),
                new Recoloring(
                        Objects.requireNonNullElse(stored.basePalette(), DataId.NONE), ranges));
    }

    /** These, and then others on top of them. */
    public Alterations then(Alterations later) {
        var base = later.recoloring.base().isNone() ? recoloring.base() : later.recoloring.base();
        return new Alterations(
                joined(parts, later.parts),
                joined(textures, later.textures),
                new Recoloring(base, joined(recoloring.ranges(), later.recoloring.ranges())));
    }

    DataId meshOf(int part, DataId original) {
        for (var swap : parts.reversed()) {
            if (swap.part() == part) {
                return swap.gfxObj();
            }
        }
        return original;
    }

    DataId textureOf(int part, DataId original) {
        for (var swap : textures.reversed()) {
            if (swap.part() == part && swap.oldTexture().equals(original)) {
                return swap.newTexture();
            }
        }
        return original;
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
