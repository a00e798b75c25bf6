package org.ispar.world.runtime.content;

import java.util.Objects;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.PlayScript;
import org.ispar.dat.appearance.Alterations;
import org.ispar.dat.image.Recoloring;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.protocol.message.object.PhysicsDescription;
import org.jspecify.annotations.Nullable;

/**
 * How the server says that an entity looks and sounds. Only {@code changes} can change within one
 * incarnation. A table that is {@link DataId#NONE} means the Setup's own.
 *
 * @param translucency 0 is opaque
 * @param defaultScript what it plays when it hits something, if anything
 */
public record Look(
        DataId setup,
        ModelData changes,
        float scale,
        float translucency,
        DataId motionTable,
        DataId soundTable,
        DataId scriptTable,
        @Nullable PlayScript defaultScript,
        float defaultScriptIntensity) {
    /** What a create describes. A scale or translucency that means nothing is the usual one. */
    public static Look of(PhysicsDescription physics, ModelData changes) {
        float scale = Objects.requireNonNullElse(physics.scale(), 1f);
        float translucency = Objects.requireNonNullElse(physics.translucency(), 0f);
        return new Look(
                orNone(physics.setup()),
                changes,
                scale > 0 && Float.isFinite(scale) ? scale : 1,
                translucency > 0 ? Math.min(translucency, 1) : 0,
                orNone(physics.motionTable()),
                orNone(physics.soundTable()),
                orNone(physics.scriptTable()),
                physics.defaultScript(),
                Objects.requireNonNullElse(physics.defaultScriptIntensity(), 0f));
    }

    public Look with(ModelData newChanges) {
        return new Look(
                setup,
                newChanges,
                scale,
                translucency,
                motionTable,
                soundTable,
                scriptTable,
                defaultScript,
                defaultScriptIntensity);
    }

    /** Its changes, in the DATs' terms. */
    public Alterations alterations() {
        return new Alterations(
                changes.partChanges().stream()
                        .map(swap -> new Alterations.PartSwap(swap.part(), swap.mesh()))
                        .toList(),
                changes.textureChanges().stream()
                        .map(swap ->
                                new Alterations.TextureSwap(
                                        swap.part(), swap.oldTexture(), swap.newTexture()))
                        .toList(),
                new Recoloring(
                        changes.palette(),
                        changes.subPalettes().stream()
                                .map(range ->
                                        Recoloring.Range.inEights(
                                                range.id(), range.offset(), range.length()))
                                .toList()));
    }

    private static DataId orNone(@Nullable DataId id) {
        return id == null ? DataId.NONE : id;
    }
}
