package org.ispar.system.overlap;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.CombatMode;
import org.ispar.testkit.PracticeWorld;
import org.ispar.testkit.ServerObject;
import org.ispar.world.Filters;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.events.ConfirmationAsked;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;

/** Sets up a trial of each kind of action. No two kinds use the same kind of thing. */
final class ActionTrials {
    private static final String AFTER_A_RECALL = "No shop is open";

    private final PracticeWorld world;
    private final Bot ann;
    private final Bot bob;
    private final List<String> bobHeard = new ArrayList<>();
    private final List<String> annHeard = new ArrayList<>();
    private final List<ObjectGuid> placed = new ArrayList<>();
    private final Set<ObjectGuid> startingKit;
    private final Position home;
    private final Map<String, Supplier<Trial<?>>> kinds = new LinkedHashMap<>();
    private int texts;

    ActionTrials(PracticeWorld world) {
        this.world = world;
        ann = world.connect(ConnectOptions.practice().withAccount("ann"));
        bob = world.connect(ConnectOptions.practice().withAccount("bob"));
        home = ann.world().position(ann.self().guid()).orElseThrow();
        startingKit =
                Stream.of(ann, bob)
                        .flatMap(this::possessions)
                        .map(ServerObject::guid)
                        .collect(Collectors.toSet());
        bob.on(ChatHeard.class, chat -> bobHeard.add(chat.text()));
        ann.on(ChatHeard.class, chat -> annHeard.add(chat.text()));
        ann.on(ConfirmationAsked.class, asked -> ann.answer(asked.confirmation(), true));
        ann.serverCommand("@grantxp 1000000").await();
        addThings();
        addUses();
        addOthers();
        addDeals();
        addTalk();
    }

    Bot bot() {
        return ann;
    }

    List<String> kinds() {
        return List.copyOf(kinds.keySet());
    }

    Trial<?> prepare(String kind) {
        return kinds.get(kind).get();
    }

    /** Takes away what a round has left, on a good link. */
    void tidy() {
        var added =
                Stream.of(ann, bob)
                        .flatMap(this::possessions)
                        .filter(thing ->
                                !startingKit.contains(thing.guid())
                                        && !thing.name().equals("Pyreal"))
                        .map(ServerObject::guid);
        var lying =
                world.objects().stream()
                        .filter(thing ->
                                thing.name().equals("Old Bone") && thing.position().isPresent())
                        .map(ServerObject::guid);
        Stream.of(added, lying, placed.stream())
                .flatMap(guids -> guids)
                .toList()
                .forEach(guid -> world.object(guid).ifPresent(_ -> world.remove(guid)));
        placed.clear();
        annHeard.clear();
        world.teleport(ann, home);
        ann.serverCommand("@heal").await();
        ann.setCombatMode(CombatMode.PEACE).await();
        // With empty hands, a fight would take a weapon that another trial has been given.
        ann.wield(
                        ann.world()
                                .objects(thing ->
                                        thing.name().equals("Bronze Sword")
                                                && startingKit.contains(thing.guid())
                                                && ann.world().isCarried(thing.guid()))
                                .getFirst())
                .await();
        ann.openShop(named("Mara the Grocer")).await();
    }

    private void addThings() {
        kinds.put(
                "drop",
                () -> {
                    var bone = given("Old Bone", 1);
                    return Trial.of(() -> ann.drop(bone), () -> truth(bone).position().isPresent());
                });
        kinds.put(
                "drop what is attuned",
                () -> Trial.doomed(() -> ann.drop(named("Keepsake")), "attuned"));
        kinds.put(
                "pick up",
                () -> {
                    var pelt = ahead("Wolf Pelt", 2);
                    return Trial.of(
                                    () -> ann.pickUp(pelt),
                                    () -> truth(pelt).container().isPresent())
                            .giving(held -> held.guid().equals(pelt.guid()));
                });
        kinds.put(
                "pick up what is too heavy",
                () -> {
                    var ingot = ahead("Huge Ingot", 1);
                    return Trial.doomed(() -> ann.pickUp(ingot), "encumbered");
                });
        kinds.put(
                "move",
                () -> {
                    var ring = given("Silver Ring", 1);
                    var pack = named("Pack");
                    return Trial.of(
                            () -> ann.move(ring, pack),
                            () -> truth(pack).contents().contains(ring.guid()));
                });
        kinds.put(
                "split",
                () -> {
                    var herbs = given("Wild Herb", 5);
                    return Trial.of(() -> ann.split(herbs, 2), () -> truth(herbs).stackSize() == 3)
                            .giving(part -> truth(part).stackSize() == 2);
                });
        kinds.put(
                "wear",
                () -> {
                    var helmet = given("Steel Helmet", 1);
                    return Trial.of(
                            () -> ann.wield(helmet), () -> truth(helmet).wielder().isPresent());
                });
        kinds.put(
                "give",
                () -> {
                    var key = given("Bone Key", 1);
                    return Trial.of(
                            () -> ann.give(key, named("Bob")),
                            () -> truth(bob.self()).contents().contains(key.guid()));
                });
        kinds.put(
                "salvage",
                () -> {
                    var axe = given("Steel Axe", 1);
                    return Trial.of(() -> ann.salvage(List.of(axe)), () -> isGone(axe))
                            .giving(bags -> bags.size() == 1 && !isGone(bags.getFirst()));
                });
    }

    private void addUses() {
        kinds.put(
                "eat",
                () -> {
                    var cheese = given("Cheese", 1);
                    return Trial.of(() -> ann.use(cheese), () -> isGone(cheese));
                });
        kinds.put(
                "open what is locked",
                () -> {
                    var box = ahead("Strongbox", 2);
                    return Trial.doomed(() -> ann.open(box), "is locked");
                });
        kinds.put(
                "use the wrong key",
                () -> {
                    var chest = ahead("Vault Chest", 2);
                    return Trial.doomed(() -> ann.useOn(named("Brass Key"), chest), "another lock");
                });
        kinds.put(
                "tinker",
                () -> {
                    var bag = ann.salvage(List.of(given("Steel Axe", 1))).await().getFirst();
                    var dagger = given("Iron Dagger", 1);
                    return Trial.of(
                                    () -> ann.useOn(bag, dagger),
                                    () -> isGone(bag) && !isGone(dagger))
                            .orRefusedWith("fails to apply");
                });
    }

    private void addOthers() {
        kinds.put(
                "cast",
                () ->
                        Trial.of(
                                () -> ann.cast("Strength Self I"),
                                () ->
                                        annHeard.stream()
                                                .anyMatch(line ->
                                                        line.startsWith("You cast Strength"))));
        kinds.put(
                "cast what is not known",
                () -> Trial.doomed(() -> ann.cast(new SpellId(4000)), "know"));
        kinds.put(
                "kill",
                () -> {
                    var rat = ahead("Field Rat", 3);
                    return Trial.of(() -> ann.kill(rat), () -> isGone(rat))
                            .giving(corpse -> corpse.name().equals("Corpse of Field Rat"));
                });
        kinds.put(
                "kill by magic",
                () -> {
                    var rat = ahead("Field Rat", 3);
                    return Trial.of(
                                    () -> ann.kill(rat, ann.spell("Flame Bolt I").orElseThrow()),
                                    () -> isGone(rat))
                            .giving(corpse -> corpse.name().equals("Corpse of Field Rat"));
                });
        kinds.put(
                "appraise",
                () -> {
                    var boots = given("Leather Boots", 1);
                    return Trial.of(
                                    () -> ann.appraise(boots),
                                    () ->
                                            Filters.appraised()
                                                    .test(
                                                            ann.world()
                                                                    .object(boots.guid())
                                                                    .orElseThrow()))
                            .giving(seen -> seen.guid().equals(boots.guid()));
                });
        kinds.put(
                "recall",
                () ->
                        Trial.of(
                                ann::recall,
                                () ->
                                        annHeard.stream()
                                                .anyMatch(line -> line.contains("recalling"))));
        kinds.put(
                "write",
                () -> {
                    var book = given("Newcomer's Guide", 1);
                    var text = text();
                    return Trial.of(
                            () -> ann.addPage(book, text),
                            () -> ann.read(book).await().pages().getLast().text().equals(text));
                });
    }

    private void addDeals() {
        kinds.put(
                "buy",
                () -> {
                    var potion = ware("Stamina Potion");
                    world.give(ann, "Pyreal", (int) potion.price(2));
                    return Trial.of(
                                    () -> ann.buy(potion, 2),
                                    () ->
                                            possessions(ann)
                                                    .anyMatch(thing ->
                                                            thing.name().equals("Stamina Potion")))
                            .giving(bought ->
                                    bought.size() == 1 && truth(bought.getFirst()).stackSize() == 2)
                            .orRefusedWith(AFTER_A_RECALL);
                });
        kinds.put(
                "sell",
                () -> {
                    var garnet = given("Garnet", 1);
                    long offer =
                            ann.world()
                                    .player()
                                    .shop()
                                    .orElseThrow()
                                    .offerFor(garnet)
                                    .orElseThrow();
                    return Trial.of(
                                    () -> ann.sell(garnet),
                                    () ->
                                            possessions(ann)
                                                    .noneMatch(thing ->
                                                            thing.guid().equals(garnet.guid())))
                            .giving(paid -> paid == offer)
                            .orRefusedWith(AFTER_A_RECALL);
                });
        kinds.put(
                "sell what is worthless",
                () ->
                        Trial.doomed(
                                () -> ann.sell(named("Keepsake")), "Keepsake|" + AFTER_A_RECALL));
        kinds.put(
                "raise",
                () -> {
                    long spent = ann.world().player().attribute(Attribute.FOCUS).experienceSpent();
                    return Trial.of(
                                    () -> ann.raise(Attribute.FOCUS, 10),
                                    () ->
                                            ann.world()
                                                            .player()
                                                            .attribute(Attribute.FOCUS)
                                                            .experienceSpent()
                                                    > spent)
                            .giving(level -> level.experienceSpent() == spent + 10);
                });
    }

    private void addTalk() {
        kinds.put(
                "say",
                () -> {
                    var text = text();
                    return Trial.of(() -> ann.say(text), () -> annHeard.contains(text));
                });
        kinds.put(
                "tell",
                () -> {
                    var text = text();
                    return Trial.of(() -> ann.tell("Bob", text), () -> bobHeard.contains(text));
                });
        kinds.put(
                "tell nobody",
                () -> Trial.doomed(() -> ann.tell("Nobody", text()), "not in the world"));
        kinds.put(
                "talk to no patron",
                () -> Trial.doomed(() -> ann.say(ChatChannel.PATRON, text()), "allegiance"));
        kinds.put(
                "befriend nobody",
                () -> Trial.doomed(() -> ann.addFriend("Nobody"), "does not exist"));
        kinds.put(
                "befriend",
                () -> {
                    var _ = ann.removeFriend("Bob").succeeds();
                    return Trial.of(
                            () -> ann.addFriend("Bob"),
                            () -> !ann.world().player().friends().isEmpty());
                });
        kinds.put(
                "found a fellowship",
                () -> {
                    var _ = ann.disbandFellowship().succeeds();
                    return Trial.of(
                            () -> ann.createFellowship("Band"),
                            () -> ann.world().player().fellowship().isPresent());
                });
        kinds.put(
                "server command",
                () ->
                        Trial.of(() -> ann.serverCommand("@pop"), () -> true)
                                .giving(reply -> reply.contains("2")));
    }

    private Stream<ServerObject> possessions(Bot bot) {
        var owner = bot.self().guid();
        var holders = new HashSet<>(truth(bot.self()).contents());
        holders.add(owner);
        return world.objects().stream()
                .filter(thing ->
                        thing.container().or(thing::wielder).filter(holders::contains).isPresent());
    }

    private ClientObject given(String template, int count) {
        return seen(world.give(ann, template, count));
    }

    private ClientObject ahead(String template, double metres) {
        var guid =
                world.place(
                        template, home.movedBy(home.rotation().rotate(new Vector3(0, -metres, 0))));
        placed.add(guid);
        return seen(guid);
    }

    private ClientObject seen(ObjectGuid guid) {
        ann.waitUntil(now -> now.object(guid).isPresent(), Duration.ofSeconds(2));
        return ann.world().object(guid).orElseThrow();
    }

    private ClientObject named(String name) {
        return ann.inventory().stream()
                .filter(Filters.namedExactly(name))
                .findFirst()
                .orElseGet(() -> ann.world().objects(Filters.namedExactly(name)).getFirst());
    }

    private Shop.Ware ware(String name) {
        return ann.world().player().shop().orElseThrow().wares().stream()
                .filter(ware -> ware.item().name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private ServerObject truth(ClientObject thing) {
        return world.object(thing.guid()).orElseThrow();
    }

    private boolean isGone(ClientObject thing) {
        return world.object(thing.guid()).isEmpty();
    }

    private String text() {
        return "text " + ++texts;
    }
}
