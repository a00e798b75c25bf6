package org.ispar.world.objects.table;

import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.PutInWorld;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.inventory.Wield;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.world.events.outbox.ObjectEvents;
import org.ispar.world.history.log.Change;
import org.ispar.world.turn.ChangeContext;

/**
 * Follows the messages that say who holds what.
 *
 * <p>ACE tells each move of the player's things twice: first as property updates, of which the
 * first clears the old holder, and then as an event. Applying that update at once would show a
 * sword in neither pack nor hand, so it waits a moment for the rest of the move.
 */
public final class Placements {
    /** ACE sends the rest of a move in the same tick; this allows for a resend or two. */
    private static final long RELEASE_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private final ClientObjectTable table;
    private final ChangeContext turn;
    private final Deadlines releases = new Deadlines(RELEASE_NANOS);

    public Placements(ClientObjectTable table, ChangeContext turn) {
        this.table = table;
        this.turn = turn;
    }

    public void put(PutInContainer put) {
        releases.cancel(put.item());
        table.insert(put.item(), put.container(), put.kind(), put.slot());
    }

    public void wield(ObjectGuid player, Wield wield) {
        placeNow(wield.item(), Holder.on(player, wield.location()));
    }

    public void drop(PutInWorld drop) {
        placeNow(drop.item(), Holder.NOWHERE);
    }

    public void view(ViewContents view) {
        if (!view.container().isNone()) {
            view.contents().forEach(entry -> releases.cancel(entry.guid()));
            table.list(view.container(), view.contents());
        }
    }

    /** Takes the list of what the player carries and wears. */
    public void listPossessions(ObjectGuid player, PlayerDescription description) {
        view(new ViewContents(player, description.contents()));
        var worn =
                description.equipment().stream()
                        .map(PlayerDescription.Equipped::guid)
                        .collect(Collectors.toSet());
        for (var guid : table.index().holdings(player).wielded()) {
            if (!worn.contains(guid)) {
                placeNow(guid, Holder.NOWHERE);
            }
        }
        description
                .equipment()
                .forEach(item -> placeNow(item.guid(), Holder.on(player, item.location())));
    }

    public void refuse(InventoryRefused refusal) {
        releases.cancel(refusal.item());
        turn.emit(
                world -> new ObjectEvents.MoveRefusedEvent(world, refusal.item(), refusal.error()));
        if (turn.isRecorded()) {
            var why = refusal.error().value() == 0 ? "" : ": " + refusal.error().sentence();
            turn.record(
                    refusal.item(),
                    new Change.Ignored("the server refused to move it" + why),
                    true);
        }
    }

    /**
     * An object was described or removed, so an update that waits to clear its holder is out of
     * date.
     */
    public void forget(ObjectGuid guid) {
        releases.cancel(guid);
    }

    public long nextDeadlineNanos() {
        return releases.nextNanos();
    }

    public void expire() {
        while (releases.nextNanos() <= turn.nowNanos()) {
            table.place(releases.pollFirst(), Holder.NOWHERE);
        }
    }

    public void clear() {
        releases.clear();
    }

    void containerIs(ObjectGuid guid, ObjectGuid container) {
        if (!container.isNone()) {
            placeNow(guid, Holder.in(container));
        } else if (!table.index().placeOf(guid).container().isNone()) {
            release(guid);
        }
    }

    void wielderIs(ObjectGuid guid, ObjectGuid wielder) {
        var place = table.index().placeOf(guid);
        if (!wielder.isNone()) {
            placeNow(guid, Holder.on(wielder, place.location()));
        } else if (place.wielded()) {
            release(guid);
        }
    }

    void locationIs(ObjectGuid guid, EquipMask location) {
        var row = table.rowOrBlank(guid);
        if (row.place().wielded()) {
            // For the player's things, the location is cleared together with the wielder, so both
            // wait.
            if (!location.isEmpty() || !table.isCarried(guid)) {
                table.place(guid, row.place().at(location));
            }
        } else if (!location.equals(row.place().location())) {
            table.update(row, row.withPlace(row.place().at(location)));
        }
    }

    private void release(ObjectGuid guid) {
        if (table.isCarried(guid)) {
            releases.start(guid, turn.nowNanos());
        } else {
            placeNow(guid, Holder.NOWHERE);
        }
    }

    private void placeNow(ObjectGuid guid, Holder place) {
        releases.cancel(guid);
        table.place(guid, place);
    }
}
