package org.ispar.commands.builtin;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Gatherers;
import org.ispar.commands.json.SheetJson;
import org.ispar.commands.line.Reply;
import org.ispar.commands.text.AttributeOrder;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.Tone;
import org.ispar.core.terms.Training;
import org.ispar.world.player.Player;
import org.ispar.world.player.VitalLevel;

/** What {@code status} says. */
final class StatusSheet {

    private static final int COLUMNS = 3;

    private StatusSheet() {}

    static Reply of(Player player) {
        return new Reply(() -> text(player), json -> SheetJson.write(json, player));
    }

    private static List<Line> text(Player player) {
        var lines = new ArrayList<Line>();
        lines.add(new Line(Tone.HEADING, player.name() + ", level " + player.level()));
        lines.addAll(
                columns(
                        List.of(
                                cell("Health", vital(player.health())),
                                cell("Stamina", vital(player.stamina())),
                                cell("Mana", vital(player.mana())))));
        lines.add(
                Line.plain(
                        String.format(
                                Locale.ROOT,
                                "  %,d experience, %,d unspent. %,d pyreals. Burden %,d of %,d. %s mode.",
                                player.totalExperience(),
                                player.unspentExperience(),
                                player.pyreals(),
                                player.burden(),
                                player.burdenCapacity(),
                                Names.of(player.combatMode()))));
        if (player.luminance() > 0 || player.maximumLuminance() > 0) {
            lines.add(
                    Line.plain(
                            String.format(
                                    Locale.ROOT,
                                    "  Luminance %,d of %,d.",
                                    player.luminance(),
                                    player.maximumLuminance())));
        }
        lines.add(new Line(Tone.HEADING, "Attributes"));
        lines.addAll(
                columns(
                        AttributeOrder.SHOWN.stream()
                                .map(attribute ->
                                        cell(
                                                Names.of(attribute),
                                                player.attribute(attribute).current()))
                                .toList()));
        lines.add(new Line(Tone.HEADING, "Trained skills"));
        lines.addAll(
                columns(
                        player.skills().entrySet().stream()
                                .filter(skill ->
                                        skill.getValue().training().value()
                                                >= Training.TRAINED.value())
                                .map(skill ->
                                        cell(Names.of(skill.getKey()), skill.getValue().current()))
                                .sorted()
                                .toList()));
        return lines;
    }

    private static String vital(VitalLevel level) {
        return level.current() + "/" + level.maximum();
    }

    private static String cell(String name, Object value) {
        var shown = value.toString();
        return ("%-" + (23 - shown.length()) + "s %s").formatted(name, shown);
    }

    private static List<Line> columns(List<String> cells) {
        return cells.stream()
                .gather(Gatherers.windowFixed(COLUMNS))
                .map(row -> Line.plain("  " + String.join("  ", row)))
                .toList();
    }
}
