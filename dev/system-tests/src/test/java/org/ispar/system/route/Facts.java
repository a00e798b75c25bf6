package org.ispar.system.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.ispar.capture.Replay;
import org.ispar.core.terms.IntProperty;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.model.Snapshot;
import org.ispar.world.player.magic.MagicSubject;
import org.ispar.world.player.options.OptionsSubject;
import org.ispar.world.player.stats.StatsSubject;
import org.ispar.world.runtime.view.Authority;

/** A world as lines of text, so that two worlds that should be the same show where they differ. */
public final class Facts {
    private Facts() {}

    /**
     * Leaves out what only the client knows: where its own character is, and estimates of motion.
     */
    public static List<String> of(WorldSnapshot world) {
        var snapshot = (Snapshot) world;
        var facts = new ArrayList<String>();
        var player = snapshot.state();
        for (var row : snapshot.index().sortedRows()) {
            var label = row.guid() + " " + row.name();
            facts.add(label + " is " + row.template() + " " + row.flags() + " " + row.place());
            row.told().forEach((key, value) -> facts.add(label + " " + key + " = " + plain(value)));
            row.stamps()
                    .forEach((key, stamp) -> {
                        if (!key.equals(IntProperty.NUM_DEATHS)) {
                            facts.add(label + " " + key + " has stamp " + stamp);
                        }
                    });
            var appraisal = row.appraised();
            if (appraisal != null) {
                facts.add(
                        label
                                + " "
                                + appraisal
                                + appraisal.spells()
                                + appraisal.enchantments()
                                + appraisal.creature()
                                + appraisal.armorLevels());
            }
            var entity = snapshot.entityView().state(row.guid());
            if (entity != null) {
                facts.add(
                        label
                                + " "
                                + entity.attachment()
                                + " "
                                + entity.state()
                                + " "
                                + entity.look());
                if (!row.guid().equals(player.guid())) {
                    facts.add(
                            label
                                    + " at "
                                    + entity.lastPosition()
                                    + Stream.of(Authority.values()).map(entity::stamp).toList());
                }
            }
        }
        snapshot.index().holders().forEach((holder, held) -> facts.add(holder + " holds " + held));
        addThePlayer(snapshot, facts);
        return facts.stream().sorted().toList();
    }

    private static void addThePlayer(Snapshot world, List<String> facts) {
        facts.add("the player is " + world.state().guid());
        world.get(StatsSubject.STATS)
                .forEach((key, value) -> facts.add("the player's " + key + " = " + value));
        world.get(MagicSubject.ENCHANTMENTS)
                .forEach(spell ->
                        facts.add(
                                "in force: " + spell.data().spell() + " " + spell.data().value()));
        var player = world.player();
        facts.add("options: " + world.get(OptionsSubject.OPTIONS));
        facts.add("bars: " + player.toolbar() + " " + player.spellBars());
        facts.add("spellbook: " + player.spellbook());
        facts.add("open: " + player.openContainer() + " " + player.trade());
        facts.add("questions: " + player.confirmations());
        facts.add("friends: " + player.friends());
        facts.add("squelches: " + player.squelches());
        facts.add("fellowship: " + player.fellowship());
        facts.add("allegiance: " + player.allegiance());
        for (var shop : player.shop().stream().toList()) {
            facts.add(shop.vendor() + " is paid in " + shop.currency());
            shop.wares()
                    .forEach(ware ->
                            facts.add(
                                    "for sale: "
                                            + ware.stock()
                                            + " "
                                            + ware.item().properties()
                                            + " at "
                                            + ware.price(1)));
            world.inventory().forEach(item -> facts.add(item + " fetches " + shop.offerFor(item)));
        }
    }

    /** The world at the end of a capture's last session. It has no warning, or this fails. */
    public static WorldSnapshot replayed(Path capture, Path dats) throws IOException {
        var builder = Replay.builder(capture);
        try (var replay = (dats == null ? builder : builder.dats(dats)).open()) {
            replay.playToEnd();
            assertThat(replay.warnings())
                    .filteredOn(warning -> !warning.contains("message"))
                    .isEmpty();
            return replay.sessions().getLast().world();
        }
    }

    public static void assertSame(WorldSnapshot actual, WorldSnapshot expected) {
        var extra = new ArrayList<>(of(actual));
        var missing = new ArrayList<>(of(expected));
        extra.removeAll(new HashSet<>(missing));
        missing.removeAll(new HashSet<>(of(actual)));
        assertThat(Map.of("extra", extra, "missing", missing))
                .isEqualTo(Map.of("extra", List.of(), "missing", List.of()));
    }

    private static Object plain(Object value) {
        return value instanceof Float number ? (Object) number.doubleValue() : value;
    }
}
