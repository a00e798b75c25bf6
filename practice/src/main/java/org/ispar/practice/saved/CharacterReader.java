package org.ispar.practice.saved;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Material;
import org.ispar.practice.content.SlotLayout;
import org.ispar.practice.content.Template;
import org.ispar.practice.content.Trait;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.CharacterStats;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.StockTemplates;
import org.ispar.practice.truth.Thing;
import org.ispar.practice.truth.WrittenText;
import org.ispar.protocol.message.player.FirstOptions;
import org.ispar.protocol.message.player.OptionSwitches;
import org.ispar.protocol.message.player.SecondOptions;
import org.ispar.protocol.message.player.Shortcut;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/** Brings what {@link CharacterWriter} wrote into a world. */
public final class CharacterReader {
    private static final String CHARACTER = "character";
    private static final String ITEM = "item";

    private final GameWorld world;

    private CharacterReader(GameWorld world) {
        this.world = world;
    }

    /**
     * The characters of each account, by its name.
     *
     * @throws SaveException after which the world may hold a part of them, and is of no more use
     */
    public static SequencedMap<String, List<ServerPlayer>> read(String text, GameWorld world)
            throws SaveException {
        var toml = Toml.parse(text.replaceFirst("^\uFEFF", ""));
        if (toml.get("schema") instanceof Long schema && schema > CharacterWriter.SCHEMA) {
            throw new SaveException("it is from a newer Ispar (schema " + schema + ")", true);
        }
        try {
            toml.errors().forEach(error -> require(false, error.toString()));
            whole(toml, "schema", 1, CharacterWriter.SCHEMA);
            require(toml.isTable("end"), "it is cut short");
            return new CharacterReader(world).accounts(tables(toml, CHARACTER));
        } catch (IllegalArgumentException damage) {
            throw new SaveException(String.valueOf(damage.getMessage()), false);
        }
    }

    private SequencedMap<String, List<ServerPlayer>> accounts(List<TomlTable> saved) {
        // All exist before any thing does, since one may carry what another has signed.
        var players = saved.stream().map(this::character).toList();
        var accounts = new LinkedHashMap<String, List<ServerPlayer>>();
        for (int i = 0; i < players.size(); i++) {
            var player = players.get(i);
            fill(player, saved.get(i), player);
            accounts.computeIfAbsent(
                            value(saved.get(i), "account", String.class), _ -> new ArrayList<>())
                    .add(player);
        }
        return accounts;
    }

    private ServerPlayer character(TomlTable saved) {
        var name = value(saved, "name", String.class);
        require(
                !name.isBlank() && world.character(name) == null,
                "a name is blank, or is there twice");
        var player = world.registry().createPlayer(name, stats(saved), place(saved, "position"));
        player.setLifestone(place(saved, "lifestone"));
        for (var vital : CharacterStats.VITALS) {
            int level = whole(saved, "vitals." + vital, 0, Integer.MAX_VALUE);
            // One that was saved while dead comes back alive.
            player.change(vital, Math.max(1, level) - player.current(vital));
        }
        player.spellbook().addAll(spells(value(saved, "spells", TomlArray.class)));
        var bars = elements(saved, "bars", TomlArray.class);
        for (int bar = 0; bar < bars.size(); bar++) {
            for (var spell : spells(bars.get(bar))) {
                player.savedOptions().addToBar(bar, Integer.MAX_VALUE, spell);
            }
        }
        var words = numbers(saved, "options", 2);
        player.savedOptions()
                .setSwitches(
                        new OptionSwitches(
                                FirstOptions.of(words.getFirst().intValue()),
                                SecondOptions.of(words.getLast().intValue())));
        world.register(player);
        return player;
    }

    private static CharacterStats stats(TomlTable saved) {
        var innate = new HashMap<Attribute, Integer>();
        CharacterStats.ATTRIBUTES.forEach(attribute ->
                innate.put(attribute, whole(saved, "attributes." + attribute, 1, 100)));
        var stats = new CharacterStats(innate);
        long experience = value(saved, "experience", Long.class);
        require(experience >= 0, "'experience' is below 0");
        stats.earn(experience);
        stats.setDeaths(whole(saved, "deaths", 0, Integer.MAX_VALUE));
        for (var trait : CharacterStats.TRAITS) {
            int spent = whole(saved, "spent." + trait, 0, Integer.MAX_VALUE);
            require(
                    spent == 0 || stats.invest(trait, spent),
                    "more experience is spent than was earned");
        }
        return stats;
    }

    private void fill(Thing holder, TomlTable saved, ServerPlayer owner) {
        for (var entry : tables(saved, ITEM)) {
            var thing = thing(entry);
            if (value(entry, "worn", Boolean.class)) {
                require(
                        holder.equals(owner) && !SlotLayout.locationOf(thing.template()).isEmpty(),
                        thing.name() + " can't be worn");
                holder.equip(thing);
            } else {
                require(
                        holder.hasRoomFor(thing),
                        holder.name() + " has no room for " + thing.name());
                holder.append(thing);
            }
            for (var slot : elements(entry, "shortcuts", Long.class)) {
                owner.savedOptions().addShortcut(new Shortcut(slot.intValue(), thing.guid()));
            }
            fill(thing, entry, owner);
        }
    }

    private Thing thing(TomlTable saved) {
        var template = template(saved);
        var thing =
                world.registry()
                        .create(template, whole(saved, "count", 1, template.get(Trait.MAX_STACK)));
        // A new pack comes with its template's contents.
        List.copyOf(thing.items()).forEach(world.registry()::destroy);
        thing.setUses(whole(saved, "uses", 0, Integer.MAX_VALUE));
        var writing = thing.writing();
        writing.pages().clear();
        tables(saved, "pages").forEach(page -> writing.pages().add(writing(page)));
        if (saved.contains("inscription")) {
            writing.setInscription(writing(value(saved, "inscription", TomlTable.class)));
        }
        return thing;
    }

    private Template template(TomlTable saved) {
        var id = new ContentId(value(saved, "template", String.class));
        var template = world.registry().definition().templates().get(id);
        if (template == null && saved.contains("material")) {
            return StockTemplates.salvage(
                    Material.of(whole(saved, "material", 0, Integer.MAX_VALUE)),
                    whole(saved, "workmanship", 0, Trait.WORKMANSHIP.most()));
        }
        if (template == null || !template.kind().isItem()) {
            throw new IllegalArgumentException("this world has no item " + id);
        }
        return template;
    }

    private WrittenText.Text writing(TomlTable saved) {
        return new WrittenText.Text(
                world.character(value(saved, "author", String.class)),
                value(saved, "words", String.class));
    }

    private static Position place(TomlTable saved, String key) {
        var cell = CellId.parse(value(saved, key + ".cell", String.class));
        require(cell.isPossible(), "there is no cell " + cell);
        var at = numbers(saved, key + ".at", 3).stream().map(Number::floatValue).toList();
        var turn = numbers(saved, key + ".rotation", 4).stream().map(Number::floatValue).toList();
        return new Position(
                cell,
                new Vector3(at.get(0), at.get(1), at.get(2)),
                new Quaternion(turn.get(0), turn.get(1), turn.get(2), turn.get(3)));
    }

    private static List<SpellId> spells(TomlArray saved) {
        return elements(saved, "spells", Long.class).stream()
                .map(number -> new SpellId(number.intValue()))
                .toList();
    }

    private static List<Number> numbers(TomlTable saved, String key, int count) {
        var numbers = elements(saved, key, Number.class);
        require(
                numbers.size() == count
                        && numbers.stream().allMatch(number -> Float.isFinite(number.floatValue())),
                "'" + key + "' must be " + count + " numbers");
        return numbers;
    }

    private static List<TomlTable> tables(TomlTable saved, String key) {
        return saved.contains(key) ? elements(saved, key, TomlTable.class) : List.of();
    }

    private static <T> List<T> elements(TomlTable saved, String key, Class<T> type) {
        return elements(value(saved, key, TomlArray.class), key, type);
    }

    private static <T> List<T> elements(TomlArray saved, String key, Class<T> type) {
        var elements = saved.toList();
        require(
                elements.stream().allMatch(type::isInstance),
                "'" + key + "' holds a value of the wrong kind");
        return elements.stream().map(type::cast).toList();
    }

    private static int whole(TomlTable saved, String key, int least, int most) {
        long number = value(saved, key, Long.class);
        require(number >= least && number <= most, "'" + key + "' can't be " + number);
        return (int) number;
    }

    private static <T> T value(TomlTable saved, String key, Class<T> type) {
        var value = saved.get(key);
        if (value == null || !type.isInstance(value)) {
            throw new IllegalArgumentException("'" + key + "' is missing, or of the wrong kind");
        }
        return type.cast(value);
    }

    private static void require(boolean condition, String damage) {
        if (!condition) {
            throw new IllegalArgumentException(damage);
        }
    }
}
