package org.ispar.world.runtime.content;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Frame;
import org.ispar.core.terms.MotionCommand;
import org.ispar.dat.Dats;
import org.jspecify.annotations.Nullable;

/**
 * The models and landblocks of one set of DAT files. Make one for all the sessions that use those
 * files: they then share every model and landblock, and each warning is given once. Safe on any
 * thread.
 */
public final class DatContent implements ModelSource {
    /**
     * More looks than the busiest town shows. Past it, the least used are read again when wanted.
     */
    static final int MAX_MODELS = 4096;

    /**
     * Each landblock counts as this many entries of a dungeon's lines of sight, besides its own.
     */
    private static final int LANDBLOCK_WEIGHT = 256;

    /** About 4,000 landblocks of open land, or 25 MB of dungeons. */
    private static final long MAX_LANDBLOCK_WEIGHT = 1 << 20;

    private final ModelReader modelReader;
    private final LandblockReader landblockReader;
    private final HeldPoses poses;
    private final Cache<Look, Model> models =
            Caffeine.newBuilder().maximumSize(MAX_MODELS).executor(Runnable::run).build();
    private final Cache<LandblockId, Landblock> landblocks =
            Caffeine.newBuilder()
                    .maximumWeight(MAX_LANDBLOCK_WEIGHT)
                    .weigher(DatContent::weigh)
                    .executor(Runnable::run)
                    .build();

    /** Warns through the system's logger. */
    public DatContent(Dats dats) {
        this(
                dats,
                text ->
                        System.getLogger(DatContent.class.getName())
                                .log(System.Logger.Level.WARNING, text));
    }

    public DatContent(Dats dats, Consumer<String> warningSink) {
        var warnings = new ContentWarnings(warningSink);
        this.modelReader = new ModelReader(dats, warnings);
        this.landblockReader = new LandblockReader(dats, warnings);
        this.poses = new HeldPoses(dats);
    }

    /** A model that has been read already. It waits neither for the disk nor for another reader. */
    public @Nullable Model modelAtHand(Look look) {
        return models.getIfPresent(look);
    }

    /** Reads a model, which may wait for the disk; see {@link ModelSource#on}. */
    @Override
    public Model modelOf(Look look) {
        return models.get(look, this::read);
    }

    /**
     * The frames of a model's parts during a motion; null if no motion moves its collision meshes.
     * They are read with the model.
     */
    public @Nullable List<Frame> poseOf(Model model, MotionCommand motion) {
        return poses.of(model, motion);
    }

    /** Reads a landblock, which may wait for the disk; see {@link LandblockLoader}. */
    public Landblock landblock(LandblockId id) {
        return landblocks.get(id, landblockReader::read);
    }

    private Model read(Look look) {
        var model = modelReader.read(look);
        // Here, so that the world's thread finds them read.
        var _ = poses.of(model, MotionCommand.NONE);
        return model;
    }

    private static int weigh(LandblockId id, Landblock landblock) {
        return LANDBLOCK_WEIGHT
                + landblock.dungeonViews().values().stream().mapToInt(Set::size).sum();
    }
}
