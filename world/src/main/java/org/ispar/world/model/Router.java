package org.ispar.world.model;

import java.util.function.Supplier;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.LongProperty;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.combat.UpdateHealth;
import org.ispar.protocol.message.house.UpdateRestrictions;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.inventory.InventoryRemoveObject;
import org.ispar.protocol.message.inventory.ItemMana;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.PutInWorld;
import org.ispar.protocol.message.inventory.SetStackSize;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.inventory.Wield;
import org.ispar.protocol.message.login.CharacterList;
import org.ispar.protocol.message.login.LoggedOff;
import org.ispar.protocol.message.login.PlayerCreate;
import org.ispar.protocol.message.movement.PlayerTeleport;
import org.ispar.protocol.message.object.DeleteObject;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.property.PropertyChange;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.EnteredWorld;
import org.ispar.world.events.LeftWorld;
import org.ispar.world.objects.RemovalReason;
import org.ispar.world.objects.table.Detail;
import org.ispar.world.objects.table.PropertyUpdates;
import org.ispar.world.turn.ChangeContext;

/** Hands each of the server's messages to the part that it is about. */
final class Router {
    private final Tables tables;
    private final ChangeContext turn;
    private final Supplier<WorldSnapshot> published;
    private final PropertyUpdates properties;

    /** Once a log-off has been seen, only entering the world again sets the player's guid. */
    private boolean hasLeft;

    Router(Tables tables, ChangeContext turn, Supplier<WorldSnapshot> published) {
        this.tables = tables;
        this.turn = turn;
        this.published = published;
        properties = new PropertyUpdates(tables.objects, tables.placements, turn);
    }

    void route(ServerMessage message) {
        switch (message) {
            case PropertyChange change -> update(change);
            case EventMessage envelope -> unwrap(envelope);
            case SetStackSize stack -> properties.apply(stack);
            case InventoryRemoveObject removal -> take(removal.item());
            case InventoryRefused refusal -> tables.placements.refuse(refusal);
            case PlayerCreate create -> namePlayer(create.guid());
            case LoggedOff _, CharacterList _ -> leave();
            case PlayerTeleport _ -> {
                tables.subjects.apply(message);
                tables.entities.apply(message);
            }
            case DeleteObject delete -> {
                dropUndescribed(delete.guid(), RemovalReason.DELETED);
                tables.entities.apply(message);
            }
            default -> {
                if (!tables.entities.apply(message)) {
                    tables.subjects.apply(message);
                }
            }
        }
    }

    void leave() {
        boolean wasIn = !tables.player().isNone();
        tables.clear();
        hasLeft = true;
        if (wasIn) {
            var last = published.get();
            turn.emit(world -> new LeftWorldEvent(world, last));
        }
    }

    private void unwrap(EventMessage envelope) {
        var event = envelope.event();
        turn.begin(event);
        // A capture that starts in mid-session learns who the player is from the first envelope.
        if (event instanceof PlayerDescription || (!hasLeft && tables.player().isNone())) {
            namePlayer(envelope.recipient());
        }
        if (!(event instanceof PlayerDescription && tables.player().isNone())) {
            route(event);
        }
    }

    private void route(GameEvent event) {
        switch (event) {
            case PutInContainer put -> tables.placements.put(put);
            case Wield wield -> tables.placements.wield(tables.player(), wield);
            case PutInWorld drop -> tables.placements.drop(drop);
            case InventoryRefused refusal -> tables.placements.refuse(refusal);
            case ViewContents view -> tables.placements.view(view);
            case AppraisalResult result -> properties.apply(result);
            case UpdateHealth health ->
                    properties.setFraction(
                            health.guid(), Detail.HEALTH_FRACTION, health.fraction());
            case ItemMana mana -> {
                if (mana.success() != 0) {
                    properties.setFraction(mana.item(), Detail.MANA_FRACTION, mana.fraction());
                }
            }
            case UpdateRestrictions update -> properties.apply(update);
            case PlayerDescription description -> enter(description);
            default -> {}
        }
        tables.subjects.apply(event);
    }

    private void namePlayer(ObjectGuid player) {
        if (player.isNone() || player.equals(tables.player())) {
            return;
        }
        if (!tables.player().isNone()) {
            leave();
        }
        tables.subjects.namePlayer(player);
        tables.entities.namePlayer(player);
    }

    private void enter(PlayerDescription description) {
        var player = tables.player();

        turn.emit(EnteredWorldEvent::new);
        properties.describePlayer(player, description.properties());
        tables.placements.listPossessions(player, description);
    }

    private void update(PropertyChange change) {
        boolean isPrivate = change.guid().isNone();
        var guid = isPrivate ? tables.player() : change.guid();
        if (isPrivate && change.key().equals(LongProperty.ITEM_TOTAL_XP)) {
            turn.recordIgnored(guid, "it tells an item's experience, but not which item's");
        } else if (properties.apply(guid, change) && guid.equals(tables.player())) {
            tables.subjects.apply(change);
        }
    }

    private void take(ObjectGuid item) {
        if (!tables.entities.remove(item)) {
            dropUndescribed(item, RemovalReason.TAKEN);
        }
    }

    /** A guid that was put in a container but never created has no entity to delete. */
    private void dropUndescribed(ObjectGuid guid, RemovalReason reason) {
        if (tables.objects.index().described(guid) == null && !guid.equals(tables.player())) {
            tables.placements.forget(guid);
            tables.objects.remove(guid, reason);
        }
    }

    private record EnteredWorldEvent(WorldSnapshot world) implements EnteredWorld {}

    private record LeftWorldEvent(WorldSnapshot world, WorldSnapshot before) implements LeftWorld {}
}
