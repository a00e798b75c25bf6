package org.ispar.system.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.ItemType;
import org.ispar.core.wire.Stamp;
import org.ispar.testkit.truth.WorldComparison;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.entities.Entity;
import org.ispar.world.events.LeftWorld;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;

/**
 * A session of play from login to reconnection. After each step, the client's world must be the
 * server's.
 */
final class ConnectedRoute {
    private final Walk walk;
    private final Bot bot;

    ConnectedRoute(Venue venue, Bot bot) {
        this.walk = new Walk(venue, bot);
        this.bot = bot;
    }

    /**
     * The stay at the outpost decides whether the village is remembered or forgotten on coming
     * back.
     */
    static void play(Venue venue, Duration stay, Path dats, Path folder) throws IOException {
        var recording = folder.resolve("route.pcapng");
        var flight = folder.resolve("flight.pcapng");
        var lastWorld = new CompletableFuture<WorldSnapshot>();
        var bot = venue.connect(recording);
        try (bot) {
            var route = new ConnectedRoute(venue, bot);
            route.lap(stay);
            // No close is clean on a silent link, and a login gives up on one.
            bot.sleep(venue.blackoutLeft());
            route.walk.see(
                    "forgetting the outpost",
                    world -> world.objects(Filters.named("outpost guard")).isEmpty());
            route.walk.agree("forgetting all that the server has", WorldComparison::strays);
            bot.on(LeftWorld.class, left -> lastWorld.complete(left.before()));
        }
        bot.saveCapture(flight);
        var last = lastWorld.orTimeout(10, TimeUnit.SECONDS).join();
        Facts.assertSame(Facts.replayed(recording, dats), last);
        Facts.assertSame(Facts.replayed(flight, dats), last);
        comeBack(venue, last, folder);
    }

    /** It ends as it began, but for the guids, so it can be played for ever. */
    void lap(Duration stay) {
        walk.see(
                "a populated radar",
                world ->
                        Stream.of(Filters.monster(), Filters.vendor(), Filters.portal())
                                .allMatch(kind ->
                                        world.entities().radar().stream()
                                                .anyMatch(blip ->
                                                        world.object(blip.guid())
                                                                .filter(kind)
                                                                .isPresent())));
        var rat = watchARat();
        changeWeapons();
        var dagger = pickUpADagger();
        var corpse = killAndLoot(rat);
        shop(dagger);
        mergeCoins();
        walk.see("the corpse's decay", world -> world.object(corpse.guid()).isEmpty());
        recall();
        takePortal("Portal to the Outpost");
        bot.sleep(stay);
        takePortal("Portal to the Village");
        takePortal("Portal to the Dungeon");
        takePortal("Portal to the Village");
    }

    private ClientObject watchARat() {
        var rat = walk.nearest("Field Rat");
        var first = bot.world();
        walk.see(
                "a rat's wandering",
                world ->
                        first.within(100, Filters.monster()).stream()
                                .anyMatch(any ->
                                        world.position(any.guid())
                                                        .orElseThrow()
                                                        .distanceTo(
                                                                first.position(any.guid())
                                                                        .orElseThrow())
                                                > 0.2));
        walk.act("selecting it", () -> bot.select(rat), world -> healthOf(world, rat) == 1);
        walk.venue()
                .ask(stage -> {
                    stage.setHealth(rat.guid(), 12);
                    return rat;
                });
        walk.see("its wound", world -> healthOf(world, rat) < 1);
        return rat;
    }

    private void changeWeapons() {
        var sword = walk.owned("Bronze Sword");
        var bow = walk.owned("Yew Bow");
        var arrows = walk.owned("Arrow");
        var wand = walk.owned("Ash Wand");
        walk.act(
                "wielding the bow",
                () -> bot.wield(bow),
                world -> isInHand(world, bow) && !isInHand(world, sword));
        walk.act(
                "taking arrows",
                () -> bot.wield(arrows),
                world -> world.equipped(EquipMask.MISSILE_AMMO).isPresent());
        walk.act(
                "nocking one",
                () -> bot.setCombatMode(CombatMode.MISSILE),
                world -> isInHand(world, arrows));
        walk.act(
                "wielding the wand",
                () -> bot.wield(wand),
                world ->
                        isInHand(world, wand) && !isInHand(world, bow) && !isInHand(world, arrows));
        walk.act("putting it away", () -> bot.unwield(wand), world -> !isInHand(world, wand));
        walk.act("wielding the sword", () -> bot.wield(sword), world -> isInHand(world, sword));
    }

    private ClientObject pickUpADagger() {
        var spot = walk.here().movedBy(new Vector3(0, -2, 0));
        var guid = walk.venue().ask(stage -> stage.place("Iron Dagger", spot));
        walk.see("a dagger on the ground", world -> world.position(guid).isPresent());
        var dagger = bot.world().object(guid).orElseThrow();
        walk.act("picking it up", () -> bot.pickUp(dagger), world -> world.isCarried(guid));
        return dagger;
    }

    private ClientObject killAndLoot(ClientObject rat) {
        walk.act(
                "killing the rat",
                () -> bot.kill(rat),
                world ->
                        world.object(rat.guid()).isEmpty()
                                && world.nearest(Filters.corpse()).isPresent());
        var corpse = bot.world().nearest(Filters.corpse()).orElseThrow();
        walk.act(
                "opening its corpse",
                () -> bot.open(corpse),
                world -> world.contents(corpse.guid()).all().size() == 2);
        var pelt =
                bot.world().contents(corpse.guid()).all().stream()
                        .filter(Filters.named("pelt"))
                        .findFirst()
                        .orElseThrow();
        long purse = bot.world().player().pyreals();
        walk.act(
                "looting it",
                () -> bot.loot(corpse),
                world -> world.isCarried(pelt.guid()) && world.player().pyreals() > purse);
        return corpse;
    }

    private void shop(ClientObject dagger) {
        var grocer = walk.nearest("Mara the Grocer");
        walk.act(
                "opening the shop",
                () -> bot.openShop(grocer),
                world -> world.player().shop().isPresent());
        var ware =
                bot.world().player().shop().orElseThrow().wares().stream()
                        .filter(line -> line.item().name().equals("Stamina Potion"))
                        .findFirst()
                        .orElseThrow();
        long left = bot.world().player().pyreals() - ware.price(1);
        walk.act(
                "buying a potion",
                () -> bot.buy(ware, 1),
                world ->
                        world.player().pyreals() == left
                                && world.inventory().stream().anyMatch(Filters.named("stamina")));
        var goods = List.of(dagger, walk.owned("Rat Pelt"), walk.owned("Stamina Potion"));
        walk.act(
                "selling",
                () -> bot.sell(goods),
                world ->
                        world.player().pyreals() > left
                                && goods.stream().noneMatch(item -> world.isCarried(item.guid())));
    }

    private void mergeCoins() {
        while (looseCoins(bot.world()).size() > 1) {
            var coins = looseCoins(bot.world());
            walk.act(
                    "merging coins",
                    () -> bot.merge(coins.getLast(), coins.getFirst()),
                    world -> looseCoins(world).size() < coins.size());
        }
    }

    private static List<ClientObject> looseCoins(WorldSnapshot world) {
        return world.inventory().stream()
                .filter(Filters.type(ItemType.MONEY))
                .filter(stack -> stack.stackSize() < stack.maxStackSize())
                .toList();
    }

    private void recall() {
        var teleports = teleportsIn(bot.world());
        walk.act("recalling", bot::recall, world -> teleportsIn(world).isNewerThan(teleports));
    }

    private void takePortal(String name) {
        var portal = walk.nearest(name);
        var from = walk.here().cell().landblock();
        walk.act(
                "taking the " + name,
                () -> bot.use(portal),
                _ -> !walk.here().cell().landblock().equals(from));
    }

    private static void comeBack(Venue venue, WorldSnapshot before, Path folder)
            throws IOException {
        try (var newcomer = venue.connectAfresh(folder)) {
            var world = newcomer.look();
            for (int look = 0; look < 200 && !differences(venue, world).isEmpty(); look++) {
                world = newcomer.look();
            }
            assertThat(differences(venue, world)).as("coming back").isEmpty();
            assertThat(world.inventory())
                    .extracting(ClientObject::guid)
                    .isEqualTo(before.inventory().stream().map(ClientObject::guid).toList());
        }
    }

    private static List<String> differences(Venue venue, WorldSnapshot world) {
        return venue.ask(stage -> WorldComparison.of(world, stage));
    }

    private boolean isInHand(WorldSnapshot world, ClientObject item) {
        return world.entities()
                .entity(item.guid())
                .flatMap(Entity::parent)
                .equals(Optional.of(walk.me()));
    }

    private Stamp teleportsIn(WorldSnapshot world) {
        return ((EntityState) world.entities().entity(walk.me()).orElseThrow())
                .stamp(Authority.TELEPORT);
    }

    private static double healthOf(WorldSnapshot world, ClientObject creature) {
        return world.object(creature.guid()).orElseThrow().healthFraction().orElse(Double.NaN);
    }
}
