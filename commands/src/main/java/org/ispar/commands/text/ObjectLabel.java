package org.ispar.commands.text;

import java.util.ArrayList;
import java.util.Locale;
import org.ispar.core.terms.IntProperty;
import org.ispar.world.objects.ClientObject;

/** How an object is named in a line of text. */
public final class ObjectLabel {
    private ObjectLabel() {}

    /**
     * Its name with its material, safe for a terminal, and the size of its stack: {@code Apple x5}.
     */
    public static String of(ClientObject object) {
        return SafeText.escape(object.displayName())
                + (object.stackSize() > 1 ? " x" + object.stackSize() : "");
    }

    /** The same, and its guid. */
    public static String withGuid(ClientObject object) {
        return of(object) + "  " + object.guid();
    }

    /** The same, and what tells it from others of its name. */
    public static String withDetails(ClientObject object) {
        var details = new ArrayList<String>();

        object.workmanship()
                .ifPresent(
                        work -> details.add(String.format(Locale.ROOT, "workmanship %.1f", work)));
        object.get(IntProperty.STRUCTURE).ifPresent(left -> details.add(left + " left"));
        if (object.value() > 0) {
            details.add("value " + object.value());
        }
        object.wielder().ifPresent(_ -> details.add("equipped"));
        return withGuid(object) + (details.isEmpty() ? "" : "  " + String.join(", ", details));
    }
}
