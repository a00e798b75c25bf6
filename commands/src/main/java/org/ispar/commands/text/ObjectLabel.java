package org.ispar.commands.text;

import org.ispar.world.objects.ClientObject;

/** How an object is named in a line of text. */
public final class ObjectLabel {
    private ObjectLabel() {}

    /** Its name, safe for a terminal, and the size of its stack: {@code Apple x5}. */
    public static String of(ClientObject object) {
        return SafeText.escape(object.name())
                + (object.stackSize() > 1 ? " x" + object.stackSize() : "");
    }

    /** The same, and its guid. */
    public static String withGuid(ClientObject object) {
        return of(object) + "  " + object.guid();
    }
}
