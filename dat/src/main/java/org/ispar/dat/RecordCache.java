package org.ispar.dat;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.util.Set;
import org.ispar.core.identity.DataId;
import org.ispar.dat.container.DatException;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.creation.CharGen;
import org.ispar.dat.record.effect.Wave;
import org.ispar.dat.record.land.Region;
import org.ispar.dat.record.magic.SpellComponentTable;
import org.ispar.dat.record.magic.SpellTable;
import org.ispar.dat.record.table.ExperienceTable;
import org.ispar.dat.record.table.SkillTable;
import org.ispar.dat.record.table.VitalTable;
import org.ispar.dat.record.texture.RenderSurface;
import org.jspecify.annotations.Nullable;

/**
 * Decoded records, bounded by an estimate of their heap size. It remembers absent and damaged
 * records too, and never drops the game's few rule tables. No reader waits for another: two threads
 * that miss the same record both decode it.
 */
final class RecordCache {
    /** The heap that an entry takes besides its record. */
    private static final int OVERHEAD = 128;

    /** The heap of a decoded record for each stored byte: boxed numbers and small objects. */
    private static final int EXPANSION = 6;

    /** The heap of an error besides its message. */
    private static final int STACK_TRACE = 2048;

    /** The result of a look-up: a record, an error, or neither if there is no such record. */
    record Outcome(@Nullable DatRecord record, @Nullable DatException damage, int weight) {
        static final Outcome ABSENT = new Outcome(null, null, OVERHEAD);

        static Outcome of(DatRecord record, int storedSize) {
            boolean staysBytes = record instanceof RenderSurface || record instanceof Wave;
            return new Outcome(record, null, OVERHEAD + storedSize * (staysBytes ? 1 : EXPANSION));
        }

        static Outcome of(DatException failure) {
            var message = String.valueOf(failure.getMessage());
            return new Outcome(null, failure, OVERHEAD + STACK_TRACE + 2 * message.length());
        }
    }

    private static final Set<DataId> RULE_TABLES =
            Set.of(
                    CharGen.ID,
                    ExperienceTable.ID,
                    Region.ID,
                    SkillTable.ID,
                    SpellComponentTable.ID,
                    SpellTable.ID,
                    VitalTable.ID);

    private record Key(FileKind file, DataId id) {}

    private final Cache<Key, Outcome> outcomes;

    RecordCache(long maxBytes) {
        outcomes =
                Caffeine.newBuilder()
                        .maximumWeight(maxBytes)
                        .weigher((Key key, Outcome outcome) -> isKept(key) ? 0 : outcome.weight())
                        .executor(Runnable::run) // No thread of its own.
                        .build();
    }

    @Nullable Outcome get(FileKind file, DataId id) {
        return outcomes.getIfPresent(new Key(file, id));
    }

    void put(FileKind file, DataId id, Outcome outcome) {
        outcomes.put(new Key(file, id), outcome);
    }

    /**
     * Caffeine never drops what weighs nothing. Decoding the spell table again would stall a frame.
     */
    private static boolean isKept(Key key) {
        return key.file() == FileKind.PORTAL && RULE_TABLES.contains(key.id());
    }

    /** The estimated heap of all that may be dropped. */
    long weight() {
        outcomes.cleanUp();
        return outcomes.policy().eviction().orElseThrow().weightedSize().orElseThrow();
    }
}
