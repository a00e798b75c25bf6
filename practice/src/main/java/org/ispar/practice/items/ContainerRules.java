package org.ispar.practice.items;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Stock;
import org.ispar.practice.content.Trait;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.WeenieDescriptions;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.StockTemplates;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.inventory.CloseContainer;
import org.ispar.protocol.message.inventory.StopViewingContents;
import org.ispar.protocol.message.inventory.ViewContents;
import org.jspecify.annotations.Nullable;

/** Chests and corpses: one viewer at a time, a chest's restocking, and a corpse's decay. */
public final class ContainerRules implements GameRule {
    private static final Duration DECAY_INTERVAL = Duration.ofSeconds(1);
    private static final int CORPSE_SECONDS = 60;
    private static final int EMPTY_CORPSE_SECONDS = 5;

    /** How far beyond its reach a viewer may stray before the container shuts. */
    private static final float LEEWAY_METRES = 1;

    private final GameWorld world;
    private final Set<Thing> awaitingStock = new HashSet<>();

    public ContainerRules(GameWorld world) {
        this.world = world;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        if (!(action instanceof StopViewingContents(var guid))) {
            return false;
        }
        var open = player.viewing();
        if (open != null && open.guid().equals(guid)) {
            close(player);
        }
        return true;
    }

    @Override
    public void moved(ServerPlayer player) {
        var open = player.viewing();
        if (open != null && player.gapTo(open) > WeenieDescriptions.reach(open) + LEEWAY_METRES) {
            close(player);
        }
    }

    @Override
    public void interrupted(ServerPlayer player) {
        close(player);
    }

    /** Lays a corpse where a creature fell. */
    public void leaveCorpse(Creature dead, @Nullable Creature killer, List<Stock> loot) {
        var corpse =
                world.registry()
                        .create(
                                StockTemplates.corpse(
                                        dead.name(),
                                        killer == null || killer.equals(dead)
                                                ? "misadventure"
                                                : killer.name()));
        loot.forEach(stock -> corpse.append(world.registry().create(stock)));
        world.visibility().place(corpse, dead.position());
        decay(corpse, CORPSE_SECONDS);
    }

    void open(ServerPlayer player, Thing container) {
        if (container.isLocked()) {
            Announce.sound(container, Sound.OPEN_FAIL_DUE_TO_LOCK);
            return;
        }
        if (container.viewer() != null) {
            player.warn(WeenieError.THE_NAMED_IS_CURRENTLY_IN_USE, container.name());
            return;
        }
        close(player);
        player.setViewing(container);
        container.setViewer(player);
        player.tell(new ViewContents(container.guid(), WeenieDescriptions.contents(container)));
        swing(container, true);
        container.items().forEach(item -> ItemTransfers.show(player, item));
        container.packs().forEach(pack -> ItemTransfers.show(player, pack));
    }

    void close(ServerPlayer player) {
        var container = player.viewing();
        if (container != null) {
            player.setViewing(null);
            container.setViewer(null);
            player.tell(new CloseContainer(container.guid()));
            swing(container, false);
            if (container.kind() == Kind.CHEST && awaitingStock.add(container)) {
                world.schedule()
                        .after(
                                Duration.ofSeconds(container.template().get(Trait.RESPAWN_SECONDS)),
                                () -> restock(container));
            }
        }
    }

    /** Deletes a thing in the world, first shutting it if someone has it open. */
    public void destroy(Thing thing) {
        Optional.ofNullable(thing.viewer()).ifPresent(this::close);
        world.visibility().destroy(thing);
    }

    private static void swing(Thing container, boolean open) {
        container.setOpen(open);
        if (container.kind() == Kind.CHEST) {
            Announce.rest(container);
        }
    }

    private void restock(Thing chest) {
        awaitingStock.remove(chest);
        if (chest.isInWorld() && !chest.isOpen()) {
            chest.contents().toList().forEach(world.registry()::destroy);
            chest.template()
                    .contents()
                    .forEach(stock -> chest.append(world.registry().create(stock)));
            if (chest.hasLock() && !chest.isLocked()) {
                chest.setLocked(true);
                Announce.lock(chest);
            }
        }
    }

    private void decay(Thing corpse, int secondsLeft) {
        if (!corpse.isInWorld()) {
            return;
        }
        if (secondsLeft == 0) {
            destroy(corpse);
            return;
        }
        int left =
                corpse.contents().findAny().isEmpty()
                        ? Math.min(secondsLeft, EMPTY_CORPSE_SECONDS)
                        : secondsLeft;
        world.schedule().after(DECAY_INTERVAL, () -> decay(corpse, left - 1));
    }
}
