package org.ispar.practice.items;

import java.time.Duration;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.Vital;
import org.ispar.core.terms.WeenieError;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Trait;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.ChatWording;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.travel.Approaches;
import org.ispar.practice.travel.TeleportRules;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.chat.HearTell;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.inventory.UseDone;

/** Using a thing. Whatever comes of it, UseDone follows, and usually names no error. */
public final class UseRules implements GameRule {
    private static final Duration GESTURE_TIME = Duration.ofMillis(400);

    private final GameWorld world;
    private final ItemTransfers transfers;
    private final Approaches approaches;
    private final ContainerRules containers;
    private final TeleportRules teleports;
    private final VendorRules shops;

    public UseRules(
            GameWorld world,
            ItemTransfers transfers,
            Approaches approaches,
            ContainerRules containers,
            TeleportRules teleports,
            VendorRules shops) {
        this.world = world;
        this.transfers = transfers;
        this.approaches = approaches;
        this.containers = containers;
        this.teleports = teleports;
        this.shops = shops;
    }

    static void done(ServerPlayer player) {
        player.tell(new UseDone(WeenieError.NONE));
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        if (!(action instanceof Use(var guid))) {
            return false;
        }
        var thing = world.accessible(player, guid);
        if (thing == null || !(thing.isInWorld() || player.owns(thing))) {
            done(player);
        } else if (player.isTrading(thing)) {
            player.tell(new UseDone(WeenieError.TRADE_ITEM_BEING_TRADED));
        } else if (player.owns(thing)) {
            useCarried(player, thing);
        } else if (thing.equals(player.viewing())) {
            containers.close(player);
            done(player);
        } else if (player.isBusy()) {
            player.tell(new UseDone(WeenieError.YOURE_TOO_BUSY));
        } else {
            approaches.face(player, thing, () -> useInWorld(player, thing), () -> done(player));
        }
        return true;
    }

    private void useCarried(ServerPlayer player, Thing item) {
        if (item.kind() == Kind.FOOD || item.kind() == Kind.POTION) {
            eat(player, item);
            return;
        }
        if (item.kind() == Kind.BOOK) {
            BookRules.open(player, item);
        }
        done(player);
    }

    private void useInWorld(ServerPlayer player, Thing thing) {
        switch (thing.kind()) {
            case CHEST, CORPSE -> containers.open(player, thing);
            case DOOR -> swing(player, thing);
            case PORTAL -> teleports.through(player, thing);
            case BOOK -> BookRules.open(player, thing);
            case VILLAGER -> greet(player, (Creature) thing);
            case VENDOR -> {
                shops.approach(player, (Creature) thing);
                done(player);
                return;
            }
            case LIFESTONE -> {
                bind(player);
                return;
            }
            default -> {}
        }
        world.later(player, Duration.ZERO, () -> done(player));
    }

    private void eat(ServerPlayer player, Thing food) {
        if (player.isBusy()) {
            player.warn(WeenieError.YOURE_TOO_BUSY);
            done(player);
            return;
        }
        boolean drink = food.kind() == Kind.POTION;
        Announce.motion(player, drink ? MotionCommand.DRINK : MotionCommand.EAT);
        world.keepBusy(
                player,
                GESTURE_TIME,
                () -> {
                    if (player.owns(food) && player.isAlive()) {
                        var vital = food.template().details().restores();
                        int gain = player.change(vital, food.template().get(Trait.AMOUNT));
                        if (gain > 0) {
                            Announce.vital(player, vital);
                        }
                        player.hear(
                                "The "
                                        + food.name()
                                        + " restores "
                                        + gain
                                        + " points of your "
                                        + ChatWording.title(vital)
                                        + ".",
                                ChatType.BROADCAST);
                        transfers.consume(player, food, 1);
                        Announce.sound(player, drink ? Sound.DRINK_1 : Sound.EAT_1);
                    }
                    Announce.rest(player);
                    world.later(player, Duration.ZERO, () -> done(player));
                });
    }

    private static void swing(ServerPlayer player, Thing door) {
        if (door.isLocked()) {
            player.warn("The door is locked!");
            Announce.sound(door, Sound.OPEN_FAIL_DUE_TO_LOCK);
        } else {
            door.setOpen(!door.isOpen());
            Announce.rest(door);
            Announce.state(door);
        }
    }

    private static void greet(ServerPlayer player, Creature villager) {
        var words = villager.template().details().description();
        if (!words.isEmpty()) {
            Announce.turn(villager, player);
            player.tell(
                    new HearTell(
                            words,
                            villager.name(),
                            villager.guid(),
                            player.guid(),
                            ChatType.TELL,
                            0));
        }
    }

    private void bind(ServerPlayer player) {
        var here = player.position();
        Announce.sound(player, Sound.LIFESTONE_ON);
        Announce.motion(player, MotionCommand.SANCTUARY);
        world.keepBusy(
                player,
                GESTURE_TIME,
                () -> {
                    player.setLifestone(here);
                    player.hear("You are bound to this stone.", ChatType.MAGIC);
                    player.change(Vital.STAMINA, -player.current(Vital.STAMINA) / 2);
                    Announce.vital(player, Vital.STAMINA);
                    done(player);
                });
    }
}
