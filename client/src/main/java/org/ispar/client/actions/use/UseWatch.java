package org.ispar.client.actions.use;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.ispar.client.actions.asking.Actor;
import org.ispar.client.actions.asking.Omens;
import org.ispar.client.actions.asking.Remarks;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.Sound;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.effect.PlaySound;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.inventory.InventoryRemoveObject;
import org.ispar.protocol.message.inventory.SetStackSize;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.movement.UpdateMovement;
import org.ispar.protocol.message.vendor.VendorShop;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** Gathers the signs of what came of using a thing, since the server's ending seldom says. */
final class UseWatch implements Consumer<Object> {
    /** When ACE stops leading the character, and ends the use as if it had been made. */
    private static final Duration LEAD_TIMEOUT = Duration.ofSeconds(15);

    /** Reach is measured between two bodies' surfaces, and distance between their middles. */
    private static final double BODIES_METRES = 4;

    private final Actor actor;
    private final ObjectGuid tool;
    private final ClientObject target;
    private final Omens omens;
    private final Remarks remarks = new Remarks();
    private @Nullable Long ledSinceNanos;
    private @Nullable List<ObjectGuid> contents;
    private boolean hasShopOpened;
    private boolean isToolSpent;

    UseWatch(Actor actor, ObjectGuid tool, ClientObject target) {
        this.actor = actor;
        this.tool = tool;
        this.target = target;
        this.omens = new Omens(actor);
    }

    @Override
    public void accept(Object news) {
        omens.accept(news);
        switch (news) {
            case InventoryRefused refusal when refusal.item().isNone() ->
                    remarks.note(refusal.error());
            case PlaySound sound when isFromTarget(sound, Sound.PICKLOCK_FAIL) ->
                    omens.fail("You failed to pick the lock of the " + target.name() + ".");
            case ViewContents list when list.container().equals(target.guid()) ->
                    contents = list.contents().stream().map(ContentEntry::guid).toList();
            case VendorShop shop -> hasShopOpened |= shop.vendor().equals(target.guid());
            case InventoryRemoveObject gone -> isToolSpent |= gone.item().equals(tool);
            case SetStackSize size -> isToolSpent |= size.item().equals(tool);
            case UpdateMovement movement when isLead(movement) ->
                    ledSinceNanos = actor.task().nowNanos();
            case PlaySound sound when isFromTarget(sound, Sound.OPEN_FAIL_DUE_TO_LOCK) ->
                    remarks.note("The " + target.name() + " is locked.");
            // ACE's only word on two things that make nothing together.
            case SystemChat chat
                    when chat.type().equals(ChatType.CRAFT)
                            && chat.text().contains(" cannot be ") ->
                    remarks.note(chat.text());
            default -> {}
        }
    }

    Remarks remarks() {
        return remarks;
    }

    Optional<List<ObjectGuid>> contents() {
        return Optional.ofNullable(contents);
    }

    boolean hasShopOpened() {
        return hasShopOpened;
    }

    boolean hasTeleported() {
        return omens.hasTeleported();
    }

    CompletableFuture<UseWatch> followTeleport() {
        return omens.followTeleport().thenApply(_ -> this);
    }

    /**
     * Throws if the use, which has ended, was refused. A plain effect outweighs a remark, which may
     * be about something else.
     */
    void requireSuccess() {
        omens.requireNoFailure();
        if (isToolSpent || hasShopOpened || contents != null || hasTeleported()) {
            return;
        }
        if (!remarks.isEmpty() || fellShort()) {
            throw remarks.refusal("The character did not get to the " + target.name() + ".");
        }
    }

    private boolean fellShort() {
        double reach = target.get(FloatProperty.USE_RADIUS).orElse(0);
        return ledSinceNanos != null
                && actor.world().distanceTo(target.guid()).orElse(0)
                        > reach
                                + (actor.task().nowNanos() - ledSinceNanos
                                                >= LEAD_TIMEOUT.toNanos() * 9 / 10
                                        ? 1
                                        : BODIES_METRES);
    }

    private boolean isLead(UpdateMovement update) {
        var movement = update.data().movement();
        return update.guid().equals(actor.guid())
                && (movement instanceof MovementKind.MoveToObject
                        || movement instanceof MovementKind.MoveToPosition);
    }

    private boolean isFromTarget(PlaySound sound, Sound kind) {
        return sound.guid().equals(target.guid()) && sound.sound().equals(kind);
    }
}
