package org.ispar.client.house;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.ItemType;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.HousePayment;
import org.ispar.world.player.Trade;

/**
 * Chooses what pays a price or a rent. Of what it is sent, the server takes coins first, then trade
 * notes from the smallest up, until it has enough, and it gives no change.
 */
final class HouseFunds {
    private static final WeenieClassId PYREAL = new WeenieClassId(273);

    /** The search for trade notes that make a sum gives up after this many tries. */
    private static final int MAX_TRIES = 100_000;

    /** So many of a stack are to be sent. */
    record Share(ClientObject stack, int count) {
        Share(ClientObject stack) {
            this(stack, stack.stackSize());
        }

        boolean isWhole() {
            return count == stack.stackSize();
        }
    }

    private HouseFunds() {}

    /** All that is owed: with the chosen things for the parts that they pay, else with no loss. */
    static List<Share> covering(
            WorldSnapshot world, List<HousePayment> owed, List<ClientObject> chosen) {
        var named = carried(world, owed, chosen);
        var traded = world.player().trade().map(Trade::offered).orElse(List.of());
        var free =
                world.inventory().stream()
                        .filter(thing ->
                                !traded.contains(thing.guid())
                                        && thing.container().filter(traded::contains).isEmpty())
                        .toList();
        return covering(owed, named, free);
    }

    static List<Share> covering(
            List<HousePayment> owed, List<ClientObject> named, List<ClientObject> free) {
        var lacking = new ArrayList<String>();
        for (var part : owed) {
            long missing =
                    part.owed() - worth(paying(part, paying(part, named).isEmpty() ? free : named));
            if (missing > 0) {
                lacking.add(part.describe(missing));
            }
        }
        Checks.require(
                lacking.isEmpty(), "You are short of " + String.join(" and ", lacking) + ".");
        return owed.stream()
                .flatMap(part ->
                        paying(part, named).isEmpty()
                                ? exactly(part, paying(part, free)).stream()
                                : paying(part, named).stream().map(Share::new))
                .toList();
    }

    /** Just the chosen things, however much they cover. */
    static List<Share> towards(
            WorldSnapshot world, List<HousePayment> owed, List<ClientObject> chosen) {
        Checks.require(!chosen.isEmpty(), "Nothing was chosen to pay with.");
        return carried(world, owed, chosen).stream().map(Share::new).toList();
    }

    private static List<ClientObject> carried(
            WorldSnapshot world, List<HousePayment> owed, List<ClientObject> chosen) {
        var things = chosen.stream().map(thing -> Checks.present(world, thing)).distinct().toList();
        for (var thing : things) {
            Checks.require(
                    world.isCarried(thing.guid()) && thing.wielder().isEmpty(),
                    "The " + thing.name() + " is not in your packs.");
            Checks.require(
                    owed.stream().anyMatch(part -> pays(part, thing)),
                    "The " + thing.name() + " pays nothing that is owed.");
        }
        return things;
    }

    private static List<Share> exactly(HousePayment part, List<ClientObject> things) {
        var plain =
                things.stream()
                        .filter(thing -> !isNote(thing))
                        .sorted(Comparator.comparingInt(ClientObject::stackSize))
                        .toList();
        if (worth(plain) >= part.owed()) {
            Checks.require(
                    worth(plain) == part.owed()
                            || plain.stream().allMatch(thing -> thing.maxStackSize() > 1),
                    "You carry "
                            + part.describe(plain.size())
                            + ", which may differ. Name what to pay with.");
            return lastLeftWhole(take(plain, part.owed()));
        }
        var notes =
                things.stream()
                        .filter(HouseFunds::isNote)
                        .sorted(Comparator.comparingLong(HouseFunds::unitWorth).reversed())
                        .toList();
        var inNotes =
                findNotes(notes, part.owed(), worth(plain), new HashSet<>())
                        .orElseThrow(() ->
                                Failures.impossible(
                                        "Your coins and trade notes can't make exactly "
                                                + part.describe(part.owed())
                                                + ", and the server gives no change. Sell a note, or name what to pay with."));
        long rest =
                part.owed()
                        - inNotes.stream()
                                .mapToLong(share -> share.count() * unitWorth(share.stack()))
                                .sum();
        return lastLeftWhole(Stream.concat(take(plain, rest).stream(), inNotes.stream()).toList());
    }

    /** Notes, from the smallest up, that leave at most {@code coins} of a sum unpaid. */
    private static Optional<List<Share>> findNotes(
            List<ClientObject> largestFirst, long sum, long coins, Set<List<Long>> tried) {
        if (sum > coins + worth(largestFirst)
                || tried.size() >= MAX_TRIES
                || !tried.add(List.of((long) largestFirst.size(), sum))) {
            return Optional.empty();
        }
        if (largestFirst.isEmpty()) {
            return Optional.of(List.of());
        }
        var stack = largestFirst.getFirst();
        var smaller = largestFirst.subList(1, largestFirst.size());
        for (int count = (int) Math.min(stack.stackSize(), sum / unitWorth(stack));
                count >= 0;
                count--) {
            var rest = findNotes(smaller, sum - count * unitWorth(stack), coins, tried);
            if (rest.isPresent()) {
                var share = new Share(stack, count);
                return count == 0
                        ? rest
                        : rest.map(
                                found -> Stream.concat(found.stream(), Stream.of(share)).toList());
            }
        }
        return Optional.empty();
    }

    private static List<Share> take(List<ClientObject> stacks, long count) {
        var shares = new ArrayList<Share>();
        long left = count;
        for (var stack : stacks) {
            if (left > 0) {
                shares.add(new Share(stack, (int) Math.min(left, stack.stackSize())));
                left -= stack.stackSize();
            }
        }
        return shares;
    }

    /** The server stops by itself within the last kind that it takes, so that needs no split. */
    private static List<Share> lastLeftWhole(List<Share> shares) {
        return shares.stream()
                .map(share ->
                        share.stack().weenieClass().equals(shares.getLast().stack().weenieClass())
                                ? new Share(share.stack())
                                : share)
                .toList();
    }

    private static List<ClientObject> paying(HousePayment part, List<ClientObject> things) {
        return things.stream().filter(thing -> pays(part, thing)).toList();
    }

    private static boolean pays(HousePayment part, ClientObject thing) {
        return part.owed() > 0
                && (isNote(thing)
                        ? part.weenieClass().equals(PYREAL)
                        : thing.weenieClass().equals(part.weenieClass()));
    }

    private static boolean isNote(ClientObject thing) {
        return thing.type().has(ItemType.PROMISSORY_NOTE) && thing.value() >= thing.stackSize();
    }

    private static long worth(List<ClientObject> things) {
        return things.stream().mapToLong(thing -> thing.stackSize() * unitWorth(thing)).sum();
    }

    private static long unitWorth(ClientObject thing) {
        return isNote(thing) ? thing.value() / Math.max(1, thing.stackSize()) : 1;
    }
}
