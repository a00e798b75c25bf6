package org.ispar.commands.json;

import java.util.List;
import org.ispar.client.ChosenLooks;
import org.ispar.client.LookChoices;
import org.ispar.client.LookPart;
import org.ispar.commands.text.Names;
import tools.jackson.core.JsonGenerator;

/** Looks and the choices of looks, each an object with a property for each part. */
public final class LookJson {
    private static final double MID_SHADE = 0.5;

    private LookJson() {}

    public static void chosen(JsonGenerator json, ChosenLooks looks) {
        json.writeStartObject();
        for (var part : LookPart.values()) {
            if (looks.style(part).isPresent()
                    || looks.color(part).isPresent()
                    || looks.shade(part).isPresent()) {
                json.writeObjectPropertyStart(Names.key(part));
                looks.style(part).ifPresent(style -> json.writeNumberProperty("style", style));
                looks.color(part).ifPresent(color -> json.writeNumberProperty("color", color));
                looks.shade(part).ifPresent(shade -> json.writeNumberProperty("shade", shade));
                json.writeEndObject();
            }
        }
        looks.trait().ifPresent(shown -> json.writeBooleanProperty("trait", shown));
        json.writeEndObject();
    }

    /** A garment's colours are with each of its styles. */
    public static void choices(JsonGenerator json, LookChoices choices) {
        json.writeStartObject();
        for (var part : choices.parts()) {
            json.writeObjectPropertyStart(Names.key(part)).writeArrayPropertyStart("styles");
            for (var style : choices.styles(part)) {
                json.writeStartObject().writeNumberProperty("number", style.number());
                style.name().ifPresent(name -> json.writeStringProperty("name", name));
                if (part.isGarment()) {
                    colors(json, choices.colors(part, style.number()));
                }
                json.writeEndObject();
            }
            json.writeEndArray();
            if (!part.isGarment()) {
                colors(json, choices.colors(part, 1));
            }
            json.writeBooleanProperty("shades", choices.hasShades(part)).writeEndObject();
        }
        choices.trait().ifPresent(trait -> json.writeStringProperty("trait", trait));
        json.writeEndObject();
    }

    private static void colors(JsonGenerator json, List<LookChoices.Color> colors) {
        json.writeArrayPropertyStart("colors");
        for (var color : colors) {
            json.writeStartObject().writeNumberProperty("number", color.number());
            color.name().ifPresent(name -> json.writeStringProperty("name", name));
            color.rgb(MID_SHADE)
                    .ifPresent(rgb -> json.writeStringProperty("rgb", "#%06x".formatted(rgb)));
            json.writeEndObject();
        }
        json.writeEndArray();
    }
}
