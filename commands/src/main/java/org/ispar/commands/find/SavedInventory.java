package org.ispar.commands.find;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.commands.appraisal.AppraisalSheet;
import org.ispar.commands.appraisal.Fact;
import org.ispar.commands.appraisal.Viewer;
import org.ispar.commands.text.Tone;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** All that one character carried and wore when it was last seen. */
public record SavedInventory(ItemOwner owner, Instant seen, List<SavedItem> items) {
    /** About five times what a character can carry. */
    static final int MAX_ITEMS = 2000;

    private static final int MAX_FACTS = 100;
    private static final int MAX_TEXT_LENGTH = 1000;

    /** A character that is in the world, with the appraisals of this session. */
    static SavedInventory of(String server, Bot bot, WorldSnapshot world, Instant now) {
        var viewer = Viewer.of(world.player(), bot);
        return new SavedInventory(
                new ItemOwner(server, bot.serverName().orElse(server), world.player().name()),
                now.truncatedTo(ChronoUnit.SECONDS),
                Stream.concat(world.equipment().stream(), world.inventory().stream())
                        .limit(MAX_ITEMS)
                        .map(thing -> itemOf(world, thing, viewer))
                        .toList());
    }

    /** With an earlier appraisal for each thing that has none. */
    SavedInventory recalling(List<SavedItem> earlier) {
        var appraised = new HashMap<SavedItem.Identity, SavedItem>();
        earlier.stream()
                .filter(SavedItem::isAppraised)
                .forEach(item -> appraised.putIfAbsent(item.identity(), item));
        return new SavedInventory(
                owner,
                seen,
                items.stream()
                        .map(item -> {
                            var known = appraised.get(item.identity());
                            return item.isAppraised() || known == null
                                    ? item
                                    : item.appraisedAs(known);
                        })
                        .toList());
    }

    private static SavedItem itemOf(WorldSnapshot world, ClientObject thing, Viewer viewer) {
        // Spells that were cast on a thing wear off, and would be found long after.
        var facts =
                AppraisalSheet.of(thing, viewer).stream()
                        .filter(fact -> !fact.label().equals(AppraisalSheet.ENCHANTMENTS))
                        .limit(MAX_FACTS)
                        .map(fact ->
                                new Fact(
                                        fact.label(),
                                        cut(fact.text()),
                                        Tone.PLAIN,
                                        cut(fact.note())))
                        .toList();
        return new SavedItem(
                thing.guid(),
                thing.weenieClass(),
                cut(thing.name()),
                cut(thing.displayName()),
                thing.stackSize(),
                cut(placeOf(world, thing)),
                Filters.appraised().test(thing),
                facts);
    }

    /** Side packs are often alike, so each has its number. */
    private static String placeOf(WorldSnapshot world, ClientObject thing) {
        if (thing.wielder().isPresent()) {
            return "equipped";
        }
        var packs = world.contents(world.player().guid()).packs();
        return IntStream.range(0, packs.size())
                .filter(slot -> thing.container().equals(Optional.of(packs.get(slot).guid())))
                .mapToObj(slot -> "pack " + (slot + 1) + ", " + packs.get(slot).displayName())
                .findFirst()
                .orElse("main pack");
    }

    private static String cut(String text) {
        return text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH));
    }
}
