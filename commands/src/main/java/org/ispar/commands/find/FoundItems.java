package org.ispar.commands.find;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.ispar.commands.line.Reply;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Plural;
import org.ispar.commands.text.Tone;
import tools.jackson.core.JsonGenerator;

/**
 * The result of a search.
 *
 * @param best those that fit best, in that order
 * @param total how many fit
 * @param characters how many were searched
 * @param unappraised how many of their things could be found by little but their names
 * @param problems what could not be searched, and why
 */
public record FoundItems(
        List<FoundItem> best, int total, int characters, int unappraised, List<String> problems) {
    /** As "3 found; 5 characters searched." */
    public String summary() {
        if (characters == 0) {
            return "No character is saved yet. Each is saved as you play it.";
        }
        return (total == 0 ? "Nothing" : Integer.toString(total))
                + " found; "
                + Plural.of(characters, "character")
                + " searched"
                + (total > best.size() ? ". These are the best " + best.size() + "." : ".");
    }

    /** How to find more, if anything was never appraised. */
    public Optional<String> hint() {
        return unappraised == 0
                ? Optional.empty()
                : Optional.of(
                        "Never appraised, so their spells can't be found: "
                                + unappraised
                                + ". While you play their owner, type /catalogue.");
    }

    /** For the console and the command. */
    public Reply reply(Instant now) {
        return new Reply(() -> lines(now), this::write);
    }

    private List<Line> lines(Instant now) {
        var lines = new ArrayList<Line>();
        for (var found : best) {
            lines.add(
                    Line.plain(
                            "%-32s  %s; seen %s"
                                    .formatted(
                                            found.item().label(),
                                            found.whereabouts(),
                                            found.age(now))));
            found.reasonsInWords()
                    .forEach(reason -> lines.add(new Line(Tone.FAINT, "  " + reason)));
        }
        lines.add(new Line(Tone.FAINT, summary()));
        hint().ifPresent(hint -> lines.add(new Line(Tone.FAINT, hint)));
        return lines;
    }

    private void write(JsonGenerator json) {
        json.writeStartObject().writeArrayPropertyStart("items");
        for (var found : best) {
            InventoryFile.writeOwner(json.writeStartObject(), found.owner(), found.seen());
            InventoryFile.writeItem(json, found.item()).writeEndObject();
        }
        json.writeEndArray()
                .writeNumberProperty("total", total)
                .writeNumberProperty("characters", characters)
                .writeNumberProperty("unappraised", unappraised)
                .writeArrayPropertyStart("problems");
        problems.forEach(json::writeString);
        json.writeEndArray().writeEndObject();
    }
}
