package org.ispar.world.player.toolbar;

import java.util.List;
import java.util.Optional;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.table.ObjectIndex;
import org.ispar.world.player.Toolbar;

/** The toolbar's guids, joined to one version of the object table. */
public record ToolbarView(List<ObjectGuid> guids, ObjectIndex objects) implements Toolbar {
    @Override
    public Optional<ObjectGuid> shortcut(int slot) {
        return slot < 0 || slot >= SLOTS || guids.get(slot).isNone()
                ? Optional.empty()
                : Optional.of(guids.get(slot));
    }

    @Override
    public Optional<ClientObject> object(int slot) {
        return shortcut(slot).map(objects::described);
    }

    @Override
    public String toString() {
        return guids.toString();
    }
}
