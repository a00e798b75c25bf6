package org.ispar.world.runtime.content;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.Position;
import org.ispar.world.motion.LoadedGround;
import org.jspecify.annotations.Nullable;

/** The landblocks that one session has loaded; immutable. */
public final class Land implements LoadedGround {
    public static final Land NONE = new Land(Map.of());

    private final Map<LandblockId, Landblock> loaded;

    private Land(Map<LandblockId, Landblock> loaded) {
        this.loaded = loaded;
    }

    public boolean has(LandblockId id) {
        return loaded.containsKey(id);
    }

    public Set<LandblockId> ids() {
        return loaded.keySet();
    }

    @Override
    public float heightAt(Position position) {
        var landblock =
                position.cell().isOutdoors() ? loaded.get(position.cell().landblock()) : null;
        return landblock == null ? Float.NaN : landblock.ground().heightAt(position);
    }

    /** The rooms in sight from a room of a dungeon; null anywhere else, or if it isn't loaded. */
    public @Nullable Set<CellId> dungeonViewFrom(CellId cell) {
        var landblock = loaded.get(cell.landblock());
        return landblock == null ? null : landblock.dungeonViews().get(cell);
    }

    public Land with(Landblock landblock) {
        var changed = new HashMap<>(loaded);
        changed.put(landblock.id(), landblock);
        return new Land(Map.copyOf(changed));
    }

    public Land without(Collection<LandblockId> ids) {
        var changed = new HashMap<>(loaded);
        changed.keySet().removeAll(ids);
        return new Land(Map.copyOf(changed));
    }
}
