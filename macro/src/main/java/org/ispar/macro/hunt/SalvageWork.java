package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.Material;
import org.ispar.macro.loot.SalvagePolicy;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Salvages what was looted for that, and combines the bags that this made. The character's own bags
 * are left alone.
 */
final class SalvageWork implements Duty {
    private static final int FULL_BAG = 100;
    private static final Duration AFTER_A_FAILURE = Duration.ofMinutes(10);

    private record Range(Material material, int number) {}

    private final HuntContext hunt;
    private final SalvagePolicy policy;
    private final Holds<ObjectGuid> failed;

    SalvageWork(HuntContext hunt, SalvagePolicy policy) {
        this.hunt = hunt;
        this.policy = policy;
        this.failed = hunt.holds();
    }

    @Override
    public Optional<Step<?>> next(WorldSnapshot world) {
        var marked =
                hunt.spoils.carried(world, Spoils.Fate.SALVAGE).stream()
                        .filter(thing -> !failed.has(thing.guid()))
                        .toList();
        var bags =
                Stream.concat(
                                hunt.spoils.carried(world, Spoils.Fate.BAG).stream(),
                                marked.stream().filter(SalvageWork::isBag))
                        .filter(bag -> units(bag) < FULL_BAG && !failed.has(bag.guid()))
                        .sorted(Comparator.comparingInt(SalvageWork::units).reversed())
                        .collect(
                                Collectors.groupingBy(
                                        this::rangeOf, LinkedHashMap::new, Collectors.toList()));
        var step =
                marked.stream()
                        .filter(thing -> !isBag(thing))
                        .findFirst()
                        .<Step<?>>map(thing ->
                                salvage(thing, bags.getOrDefault(rangeOf(thing), List.of())))
                        .or(() ->
                                bags.values().stream()
                                        .flatMap(alike -> combine(alike).stream())
                                        .findFirst());
        if (step.isPresent()
                && hunt.belongings().stream().noneMatch(Filters.type(ItemType.TINKERING_TOOL))) {
            hunt.notice("It carries no Ust, so what is to be salvaged stays in its packs.");
            return Optional.empty();
        }
        return step;
    }

    /**
     * With a bag first and a thing after it, what overflows starts a new bag. Of two bags, ACE
     * discards the overflow. So this is the way to a full bag that wastes nothing.
     */
    private Step<?> salvage(ClientObject thing, List<ClientObject> bags) {
        var parts =
                bags.isEmpty() || policy.leastValue(materialOf(thing)).isPresent()
                        ? List.of(thing)
                        : List.of(bags.getFirst(), thing);
        return step("Salvaging " + thing.displayName(), "it was looted for that", parts, 1);
    }

    private Optional<Step<?>> combine(List<ClientObject> alike) {
        if (alike.size() < 2) {
            return Optional.empty();
        }
        var leastValue = policy.leastValue(materialOf(alike.getFirst()));
        var doing =
                "Combining bags of "
                        + materialOf(alike.getFirst())
                                .toString()
                                .toLowerCase(Locale.ROOT)
                                .replace('_', ' ');
        if (leastValue.isPresent()
                && alike.stream().mapToLong(ClientObject::value).sum() >= leastValue.getAsInt()) {
            return step(doing, "they have reached the profile's value", alike, 0).offer();
        }
        var smallest = alike.subList(alike.size() - 2, alike.size());
        int room = leastValue.isPresent() ? FULL_BAG - 1 : FULL_BAG;
        return smallest.stream().mapToInt(SalvageWork::units).sum() <= room
                ? step(doing, "they are in one range", smallest, 0).offer()
                : Optional.empty();
    }

    private Step<?> step(String doing, String why, List<ClientObject> parts, int things) {
        return Step.of(doing, why, () -> hunt.bot.salvage(parts))
                .onSuccess(made -> {
                    made.forEach(bag -> hunt.spoils.mark(bag, Spoils.Fate.BAG));
                    hunt.tally.salvaged += things;
                    // Whatever the server passed over is not asked for again at once.
                    parts.stream()
                            .filter(part -> hunt.bot.world().isCarried(part.guid()))
                            .forEach(part -> failed.hold(part.guid(), AFTER_A_FAILURE));
                })
                .onFailure(failure -> {
                    failed.hold(parts.getLast().guid(), AFTER_A_FAILURE);
                    hunt.notice(doing + " failed: " + failure.getMessage());
                });
    }

    private Range rangeOf(ClientObject thing) {
        return new Range(
                materialOf(thing),
                policy.rangeOf(materialOf(thing), thing.workmanship().orElse(0)));
    }

    private static Material materialOf(ClientObject thing) {
        return Material.of(thing.get(IntProperty.MATERIAL_TYPE).orElse(0));
    }

    private static boolean isBag(ClientObject thing) {
        return thing.type().has(ItemType.TINKERING_MATERIAL);
    }

    private static int units(ClientObject bag) {
        return bag.get(IntProperty.STRUCTURE).orElse(FULL_BAG);
    }
}
