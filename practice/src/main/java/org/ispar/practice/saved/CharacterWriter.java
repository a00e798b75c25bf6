package org.ispar.practice.saved;

import java.util.Collection;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.ispar.core.identity.SpellId;
import org.ispar.core.space.Position;
import org.ispar.core.value.Named;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.Trait;
import org.ispar.practice.truth.CharacterStats;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.Thing;
import org.ispar.practice.truth.WrittenText;
import org.ispar.protocol.message.player.Shortcut;
import org.tomlj.Toml;

/** Writes characters as TOML, for {@link CharacterReader}. */
public final class CharacterWriter {
    static final int SCHEMA = 1;

    private final StringBuilder text = new StringBuilder();

    private CharacterWriter() {}

    /** The characters of each account, by its name. */
    public static String write(SequencedMap<String, List<ServerPlayer>> accounts) {
        var writer = new CharacterWriter();
        writer.put("schema", SCHEMA);
        accounts.forEach((account, all) -> all.forEach(one -> writer.character(account, one)));
        // A file that is cut short between two tables would otherwise read as a whole one.
        writer.text.append("\n[end]\n");
        return writer.text.toString();
    }

    private void character(String account, ServerPlayer player) {
        var stats = player.stats();
        var options = player.savedOptions();
        text.append("\n[[character]]\n");
        put("account", quoted(account));
        put("name", quoted(player.name()));
        put("position", place(nextEntry(player)));
        put("lifestone", place(player.lifestone()));
        put("experience", stats.totalExperience());
        put("deaths", stats.deaths());
        put("attributes", byName(CharacterStats.ATTRIBUTES, stats::innate));
        put("vitals", byName(CharacterStats.VITALS, player::current));
        put("spent", byName(CharacterStats.TRAITS, stats::invested));
        put("spells", numbers(player.spellbook()));
        put(
                "bars",
                options.toOptions().spellBars().stream().map(CharacterWriter::numbers).toList());
        put(
                "options",
                List.of(options.switches().first().value(), options.switches().second().value()));
        things("character.item", player, player);
    }

    private void things(String table, Thing holder, ServerPlayer owner) {
        for (var things : List.of(holder.equipment(), holder.items(), holder.packs())) {
            things.forEach(thing -> thing(table, thing, owner));
        }
    }

    private void thing(String table, Thing thing, ServerPlayer owner) {
        var template = thing.template();
        text.append("\n[[").append(table).append("]] # ").append(thing.name()).append('\n');
        put("template", quoted(template.id().text()));
        var material = template.details().material();
        if (template.kind() == Kind.SALVAGE && material != null) {
            put("material", material.value());
            put("workmanship", template.get(Trait.WORKMANSHIP));
        }
        put("count", thing.stackSize());
        put("uses", thing.uses());
        put("worn", thing.wielder() != null);
        put(
                "shortcuts",
                owner.savedOptions().shortcuts().stream()
                        .filter(shortcut -> shortcut.guid().equals(thing.guid()))
                        .map(Shortcut::slot)
                        .toList());
        put("pages", thing.writing().pages().stream().map(CharacterWriter::writing).toList());
        var inscription = thing.writing().inscription();
        if (inscription != null) {
            put("inscription", writing(inscription));
        }
        things(table + ".item", thing, owner);
    }

    private void put(String key, Object value) {
        text.append(key).append(" = ").append(value).append('\n');
    }

    private static Position nextEntry(ServerPlayer player) {
        if (!player.isOnline()) {
            return player.lastSeen();
        }
        return player.isAlive() ? player.position() : player.lifestone();
    }

    private static String place(Position position) {
        var at = position.origin();
        var turn = position.rotation();
        return "{ cell = %s, at = %s, rotation = %s }"
                .formatted(
                        quoted(position.cell().toString()),
                        List.of(at.x(), at.y(), at.z()),
                        List.of(turn.w(), turn.x(), turn.y(), turn.z()));
    }

    private static String writing(WrittenText.Text written) {
        var author = written.author();
        return "{ author = %s, words = %s }"
                .formatted(quoted(author == null ? "" : author.name()), quoted(written.words()));
    }

    private static <T extends Named> String byName(List<T> traits, ToIntFunction<T> value) {
        return traits.stream()
                .map(trait -> trait + " = " + value.applyAsInt(trait))
                .collect(Collectors.joining(", ", "{ ", " }"));
    }

    private static List<Integer> numbers(Collection<SpellId> spells) {
        return spells.stream().map(SpellId::value).toList();
    }

    private static String quoted(String words) {
        return "\"" + Toml.tomlEscape(words) + "\"";
    }
}
