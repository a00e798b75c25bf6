package org.ispar.window.panels.trade;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.text;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.items.ItemSlots;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Carried things that are laid out to be sold or salvaged. They stay in the packs until then. */
final class Counter {
    private final PanelActions actions;
    private final ItemSlots slots;
    private final Set<ObjectGuid> laid = new LinkedHashSet<>();

    Counter(PanelActions actions, ItemSlots slots) {
        this.actions = actions;
        this.slots = slots;
    }

    List<ClientObject> things(WorldSnapshot world) {
        laid.removeIf(guid -> !world.isCarried(guid));
        return laid.stream().flatMap(guid -> world.object(guid).stream()).toList();
    }

    /**
     * Of things that the player was asked about, deals in those that have not been taken back
     * since.
     */
    void withStillLaid(List<ClientObject> asked, Consumer<List<ClientObject>> deal) {
        var still = asked.stream().filter(thing -> laid.contains(thing.guid())).toList();
        if (!still.isEmpty()) {
            deal.accept(still);
        }
    }

    void clear() {
        laid.clear();
    }

    /**
     * Takes what is dropped. A pack with things in it stands for those of them that can be taken.
     *
     * @param objection why a thing can't be taken, if it can't
     */
    void take(
            WorldSnapshot world,
            Draggable dropped,
            Function<ClientObject, Optional<String>> objection) {
        if (!(dropped instanceof Draggable.Item(var item, int count))
                || !world.isCarried(item.guid())) {
            slots.moves().refuse("Only what you carry can go there.");
            return;
        }
        var contents = world.contents(item.guid()).items();
        if (contents.isEmpty()) {
            objection.apply(item).ifPresentOrElse(slots.moves()::refuse, () -> lay(item, count));
            return;
        }
        var taken = contents.stream().filter(thing -> objection.apply(thing).isEmpty()).toList();
        taken.forEach(thing -> laid.add(thing.guid()));
        if (taken.isEmpty()) {
            slots.moves().refuse("Nothing in " + item.displayName() + " can go there.");
        }
    }

    View view(WorldSnapshot world, float height, Function<ClientObject, View> note, String ifNone) {
        return longList(
                height,
                things(world),
                item ->
                        entry(
                                        false,
                                        slot(SlotContent.of(item)),
                                        text(item.displayName()).grow(),
                                        note.apply(item),
                                        button("×", () -> laid.remove(item.guid())).small())
                                .with(slots.looking(item)),
                ifNone);
    }

    private void lay(ClientObject item, int count) {
        if (count < item.stackSize()) {
            actions.ask(bot -> bot.split(item, count), part -> laid.add(part.guid()));
        } else {
            laid.add(item.guid());
        }
    }
}
