package org.ispar.bench.window;

import com.badlogic.gdx.Input;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.client.bot.LiveBot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.terms.Skill;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Template;
import org.ispar.practice.content.Trait;
import org.ispar.practice.content.WorldDefinition;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.magic.EnchantmentDataBuilder;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.protocol.message.magic.PurgeEnchantments;
import org.ispar.protocol.message.magic.SpellForgotten;
import org.ispar.protocol.message.magic.SpellLearned;
import org.ispar.protocol.message.magic.UpdateEnchantment;
import org.ispar.testdats.OddDats;
import org.ispar.window.keys.Chord;

/**
 * The real window with the inventory, the spellbook and the effects open: for a new character, and
 * for a veteran.
 */
public final class VeteranPanels implements Measurement {
    private static final int THINGS = 300;
    private static final int SPELLS = 3000;
    private static final int ENCHANTMENTS = 150;
    private static final int FRAMES = 300;
    private static final int ROUNDS = 3;
    private static final int BYTES_BAR = 16 << 10;
    private static final String PACK = "Veteran's Pack";
    private static final Map<String, Integer> PANEL_KEYS =
            Map.of(
                    "inventory",
                    Input.Keys.I,
                    "spellbook",
                    Input.Keys.F5,
                    "enchantments",
                    Input.Keys.F6);

    /** Frames at rest, and frames in each of which the player's tables change. */
    private record Reading(FrameCosts steady, FrameCosts changing) {}

    @Override
    public List<Row> take(Workbench bench) throws IOException {
        var world = withLargePacks(WorldFile.builtIn());
        var kinds =
                world.templates().values().stream()
                        .filter(template ->
                                template.kind().isItem() && template.kind() != Kind.PACK)
                        .map(Template::name)
                        .sorted()
                        .toList();
        return MeasuredWindow.run(
                bench,
                world,
                OddDats.writeBusy(bench.file("dats")),
                window -> {
                    openPanels(window);
                    var fresh = new ArrayList<Reading>();
                    var veteran = new ArrayList<Reading>();
                    // They take turns, so that neither gains from the compiler or from a quiet
                    // machine.
                    for (int round = 0; round < ROUNDS; round++) {
                        fresh.add(read(window));
                        var given = makeVeteran(window, kinds);
                        veteran.add(read(window));
                        makeNew(window, given);
                    }
                    double bytes = median(veteran, reading -> reading.steady.meanBytes());
                    return List.of(
                            against("a steady frame", fresh, veteran, Reading::steady),
                            against(
                                    "a frame in which the tables change",
                                    fresh,
                                    veteran,
                                    Reading::changing),
                            Row.judged(
                                    "allocation in a veteran's steady frame",
                                    "under 16 KiB",
                                    "%.1f KiB; new character %.1f KiB"
                                            .formatted(
                                                    bytes / 1024,
                                                    median(
                                                                    fresh,
                                                                    reading ->
                                                                            reading.steady
                                                                                    .meanBytes())
                                                            / 1024),
                                    bytes < BYTES_BAR));
                });
    }

    private static Row against(
            String name,
            List<Reading> fresh,
            List<Reading> veteran,
            Function<Reading, FrameCosts> part) {
        ToDoubleFunction<Reading> millis =
                reading -> part.apply(reading).median(FrameCosts.Cost::cpuMillis);
        double few = median(fresh, millis);
        double many = median(veteran, millis);
        return Row.judged(
                name + ", with a veteran's panels",
                "within 2× a new character's",
                "%.2f ms; new character %.2f ms: %.1f×".formatted(many, few, many / few),
                many <= 2 * few);
    }

    private static double median(List<Reading> readings, ToDoubleFunction<Reading> measure) {
        return Workbench.percentile(readings.stream().mapToDouble(measure).toArray(), 50);
    }

    private static Reading read(MeasuredWindow window) {
        var _ = window.meter().read(FRAMES / 4);
        var steady = window.meter().read(FRAMES);
        var changing =
                window.meter()
                        .read(
                                () -> {},
                                taken -> {
                                    tell(window, List.of(enchantment(0, taken.size())));
                                    return taken.size() == FRAMES / 2;
                                });
        return new Reading(steady, changing);
    }

    private static void openPanels(MeasuredWindow window) {
        var services = window.services();
        for (var panel : PANEL_KEYS.entrySet()) {
            var _ =
                    window.meter()
                            .read(
                                    () -> services.keys().press(Chord.of(panel.getValue())),
                                    taken -> taken.size() == 30);
            Workbench.require(
                    window.onRenderThread(
                            () -> services.stage().getRoot().findActor(panel.getKey()) != null),
                    panel.getKey() + " did not open");
        }
    }

    private static List<ObjectGuid> makeVeteran(MeasuredWindow window, List<String> kinds) {
        var bot = window.bot();
        var self = bot.self();
        var given = new ArrayList<ObjectGuid>();
        int packs = self.packCapacity() - bot.world().contents(self.guid()).packs().size();
        for (int count = bot.inventory().size(); count < THINGS; count++) {
            var name = given.size() < packs ? PACK : kinds.get(count % kinds.size());
            given.add(window.host().call(stage -> stage.give(self.guid(), name, 1)));
        }
        // The practice server has too few spells, so these go straight to the client's world.
        tell(
                window,
                spells().<GameEvent>map(spell -> new SpellLearned(new LayeredSpell(spell, 0)))
                        .toList());
        tell(
                window,
                IntStream.range(0, ENCHANTMENTS).mapToObj(index -> enchantment(index, 1)).toList());
        Workbench.require(
                bot.waitUntil(
                        world ->
                                world.inventory().size() >= THINGS
                                        && world.player().spellbook().size() >= SPELLS
                                        && world.player().enchantments().size() == ENCHANTMENTS,
                        MeasuredWindow.PATIENCE),
                "the character is no veteran");
        return given;
    }

    private static void makeNew(MeasuredWindow window, List<ObjectGuid> given) {
        for (var guid : given.reversed()) {
            window.host()
                    .call(stage -> {
                        stage.remove(guid);
                        return guid;
                    });
        }
        tell(
                window,
                spells().<GameEvent>map(spell -> new SpellForgotten(new LayeredSpell(spell, 0)))
                        .toList());
        tell(window, List.of(new PurgeEnchantments()));
        Workbench.require(
                window.bot()
                        .waitUntil(
                                world ->
                                        world.object(given.getFirst()).isEmpty()
                                                && world.player().enchantments().isEmpty(),
                                MeasuredWindow.PATIENCE),
                "the character is still a veteran");
    }

    /** From the table's end, away from those that a new character knows. */
    private static Stream<SpellId> spells() {
        return IntStream.range(OddDats.SPELLS - SPELLS, OddDats.SPELLS).mapToObj(OddDats::spell);
    }

    private static GameEvent enchantment(int index, int amount) {
        var type =
                EnchantmentType.SKILL
                        .with(EnchantmentType.SINGLE_STAT)
                        .with(EnchantmentType.ADDITIVE)
                        .with(EnchantmentType.BENEFICIAL);
        return new UpdateEnchantment(
                new EnchantmentDataBuilder()
                        .spell(new LayeredSpell(OddDats.spell(100 + index), 1))
                        .category(index)
                        .power(1)
                        .caster(ObjectGuid.NONE)
                        .duration(1800 + index * 37 % 900)
                        .type(type)
                        .key(Skill.HEALING.value())
                        .value(amount)
                        .spellSet(0)
                        .build());
    }

    private static void tell(MeasuredWindow window, List<GameEvent> events) {
        var session = ((LiveBot) window.bot()).session();
        session.execute(() ->
                events.forEach(event ->
                        session.model()
                                .apply(
                                        new EventMessage(session.world().player().guid(), 0, event),
                                        session.nowNanos())));
    }

    /** Seven of the usual packs and the main one hold only 270 things. */
    private static WorldDefinition withLargePacks(WorldDefinition world) {
        var usual = world.named("Pack").orElseThrow();
        var large =
                new Template(
                        usual.id(),
                        usual.classId(),
                        PACK,
                        Kind.PACK,
                        usual.look(),
                        Map.of(Trait.CAPACITY, 36),
                        List.of(),
                        usual.details());
        var templates = new LinkedHashMap<>(world.templates());
        templates.put(usual.id(), large);
        return new WorldDefinition(
                world.name(), templates, world.entries(), world.placements(), world.start());
    }
}
