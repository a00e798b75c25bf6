package org.ispar.commands.json;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.Vital;
import tools.jackson.core.JsonGenerator;

/** Health, stamina and mana, in one shape whoever has them. */
public final class VitalsJson {
    private static final List<Vital> VITALS = List.of(Vital.HEALTH, Vital.STAMINA, Vital.MANA);

    private VitalsJson() {}

    /** Writes one vital as a property of the open object. */
    public static void write(JsonGenerator json, Vital vital, int current, int maximum) {
        json.writeObjectPropertyStart(Names.key(vital))
                .writeNumberProperty("current", current)
                .writeNumberProperty("maximum", maximum)
                .writeEndObject();
    }

    /** Writes those of the three that were told. */
    static void write(JsonGenerator json, Function<Vital, OptionalInt> told) {
        for (var vital : VITALS) {
            var current = told.apply(vital);
            var maximum = told.apply(vital.maximum());
            if (current.isPresent() && maximum.isPresent()) {
                write(json, vital, current.getAsInt(), maximum.getAsInt());
            }
        }
    }
}
