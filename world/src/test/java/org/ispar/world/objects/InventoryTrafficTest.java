package org.ispar.world.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.Item.CHEST;
import static org.ispar.world.testing.Item.PLAYER;
import static org.ispar.world.testing.Item.chest;
import static org.ispar.world.testing.Item.container;
import static org.ispar.world.testing.Item.item;
import static org.ispar.world.testing.Says.deleted;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.protocol.message.inventory.InventoryRefused;
import org.ispar.protocol.message.inventory.InventoryRemoveObject;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.PutInWorld;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.inventory.Wield;
import org.ispar.protocol.message.property.PublicUpdateGuid;
import org.ispar.world.objects.table.Holdings.ListKind;
import org.ispar.world.objects.table.ObjectIndex;
import org.ispar.world.testing.Item;
import org.ispar.world.testing.TestWorld;

class InventoryTrafficTest {
    private static final int PACKS = 4;
    private static final List<ObjectGuid> THINGS =
            IntStream.range(0, 12).mapToObj(i -> new ObjectGuid(0x8000_0100 + i)).toList();
    private static final List<ObjectGuid> HOLDERS =
            Stream.concat(Stream.of(PLAYER, CHEST), THINGS.stream().limit(PACKS)).toList();

    enum Verb {
        CREATE,
        CREATE_WIELDED,
        PUT,
        WIELD,
        DROP,
        DELETE,
        TAKE,
        LIST,
        NAME_CONTAINER,
        REFUSE
    }

    record Step(Verb verb, int thing, ObjectGuid holder, int slot) {}

    @Provide
    Arbitrary<List<Step>> traffic() {
        var step =
                Combinators.combine(
                        Arbitraries.of(Verb.class),
                        Arbitraries.integers().between(0, THINGS.size() - 1),
                        Arbitraries.of(HOLDERS),
                        Arbitraries.integers().between(0, 5));
        return step.as(Step::new).list().ofMinSize(1).ofMaxSize(150);
    }

    @Property(tries = 200, seed = "4")
    void theIndexAlwaysEqualsANaiveModelAndOneRebuiltFromTheRows(
            @ForAll("traffic") List<Step> steps) {
        var world = worldWith(chest());
        var naive = new NaiveInventory();
        for (var step : steps) {
            world.hear(play(step, naive));

            var index = world.now().index();
            assertThat(linesOfLists(index)).isEqualTo(linesOfRows(index));
            for (var holder : HOLDERS) {
                var held = index.holdings(holder);
                assertThat(List.of(held.items(), held.packs(), Set.copyOf(held.wielded())))
                        .isEqualTo(
                                List.of(
                                        naive.list(holder, ListKind.ITEMS),
                                        naive.list(holder, ListKind.PACKS),
                                        Set.copyOf(naive.list(holder, ListKind.WIELDED))));
            }
        }
    }

    @Example
    void aReaderOnAnotherThreadNeverSeesAnItemInTwoPlacesOrNone() throws Exception {
        var world = worldWith();
        THINGS.forEach(guid -> world.hear(thing(guid).in(PLAYER)));
        var reads = new AtomicInteger();
        var isDone = new AtomicBoolean();
        var reader =
                new FutureTask<Void>(() -> {
                    while (!isDone.get()) {
                        var seen = world.model.snapshot();
                        var all =
                                Stream.concat(seen.inventory().stream(), seen.equipment().stream())
                                        .map(ClientObject::guid)
                                        .sorted()
                                        .toList();
                        assertThat(all).isEqualTo(THINGS);
                        reads.incrementAndGet();
                    }
                    return null;
                });
        Thread.ofPlatform().start(reader);

        var random = new Random(4);
        try {
            for (int move = 0; (move < 5_000 || reads.get() < 2_000) && !reader.isDone(); move++) {
                moveAsAceDoes(world.forgetEvents(), random, move & 0xFF);
            }
        } finally {
            isDone.set(true);
        }

        reader.get();
    }

    /** Equal stamps are accepted, so every update may have the same one. */
    private static void moveAsAceDoes(TestWorld world, Random random, int slot) {
        int number = random.nextInt(THINGS.size());
        var guid = THINGS.get(number);
        world.hear(
                new PublicUpdateGuid(0, guid, GuidProperty.CONTAINER, ObjectGuid.NONE),
                new PublicUpdateGuid(0, guid, GuidProperty.WIELDER, ObjectGuid.NONE));
        if (number >= PACKS && random.nextBoolean()) {
            world.hear(
                    new PublicUpdateGuid(0, guid, GuidProperty.WIELDER, PLAYER),
                    new Wield(guid, EquipMask.HELD));
        } else {
            var container = random.nextBoolean() ? PLAYER : THINGS.get(random.nextInt(PACKS));
            world.hear(
                    new PublicUpdateGuid(0, guid, GuidProperty.CONTAINER, container),
                    new PutInContainer(guid, container, slot % 4, kindOf(guid)));
        }
    }

    private static Object play(Step step, NaiveInventory naive) {
        var guid = THINGS.get(step.thing);
        switch (step.verb) {
            case CREATE -> naive.name(guid, step.holder, listKindOf(guid));
            case NAME_CONTAINER -> {
                // Such an update can't tell a pack from an item; that case has a test of its own.
                guid = THINGS.get(Math.max(PACKS, step.thing));
                naive.name(guid, step.holder, ListKind.ITEMS);
            }
            case CREATE_WIELDED, WIELD -> naive.name(guid, PLAYER, ListKind.WIELDED);
            case PUT -> naive.insert(guid, step.holder, listKindOf(guid), step.slot);
            case DROP, DELETE, TAKE -> naive.remove(guid);
            case LIST ->
                    naive.replace(
                            step.holder,
                            runOf(step)
                                    .map(each ->
                                            new NaiveInventory.Fact(
                                                    each, step.holder, listKindOf(each)))
                                    .toList());
            case REFUSE -> {}
        }
        return switch (step.verb) {
            case CREATE -> thing(guid).in(step.holder);
            case CREATE_WIELDED -> thing(guid).wieldedBy(PLAYER, EquipMask.HELD);
            case PUT -> new PutInContainer(guid, step.holder, step.slot, kindOf(guid));
            case WIELD -> new Wield(guid, EquipMask.HELD);
            case DROP -> new PutInWorld(guid);
            case DELETE -> deleted(guid);
            case TAKE -> new InventoryRemoveObject(guid);
            case LIST ->
                    new ViewContents(
                            step.holder,
                            runOf(step).map(each -> new ContentEntry(each, kindOf(each))).toList());
            case NAME_CONTAINER ->
                    new PublicUpdateGuid(0, guid, GuidProperty.CONTAINER, step.holder);
            case REFUSE -> new InventoryRefused(guid, WeenieError.of(0));
        };
    }

    private static Stream<ObjectGuid> runOf(Step step) {
        return IntStream.range(0, step.slot)
                .mapToObj(i -> THINGS.get((step.thing + 5 * i) % THINGS.size()));
    }

    private static List<String> linesOfLists(ObjectIndex index) {
        var lines = new ArrayList<String>();
        index.holders()
                .forEach((holder, held) ->
                        held.forEach(guid ->
                                lines.add(
                                        guid
                                                + " "
                                                + holder
                                                + " "
                                                + held.wielded().contains(guid))));
        return lines.stream().sorted().toList();
    }

    private static List<String> linesOfRows(ObjectIndex index) {
        return index.sortedRows().stream()
                .filter(row -> !row.place().holder().isNone())
                .map(row -> row.guid() + " " + row.place().holder() + " " + row.place().wielded())
                .toList();
    }

    private static Item thing(ObjectGuid guid) {
        return listKindOf(guid) == ListKind.PACKS ? container(guid, "Pack") : item(guid, "Thing");
    }

    private static ListKind listKindOf(ObjectGuid guid) {
        return THINGS.indexOf(guid) < PACKS ? ListKind.PACKS : ListKind.ITEMS;
    }

    private static SlotKind kindOf(ObjectGuid guid) {
        return listKindOf(guid) == ListKind.PACKS ? SlotKind.PACK : SlotKind.ITEM;
    }
}
