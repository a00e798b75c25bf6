package org.ispar.commands.settings;

import tools.jackson.core.JacksonException;

/** Words for a file that is not JSON. The parser's own are about its Java classes. */
public final class JsonDamage {
    private JsonDamage() {}

    public static String of(JacksonException damage) {
        var place = damage.getLocation();
        return place == null || place.getLineNr() < 1
                ? "it is not well-formed JSON"
                : "it is not well-formed JSON at line "
                        + place.getLineNr()
                        + ", column "
                        + place.getColumnNr();
    }
}
