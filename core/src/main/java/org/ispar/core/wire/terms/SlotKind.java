package org.ispar.core.wire.terms;

import org.ispar.core.value.Named;

/** Which of a container's two lists a thing goes in: packs and foci take side slots. */
public final class SlotKind extends Named {
    public static final SlotKind ITEM = new SlotKind(0);
    public static final SlotKind PACK = new SlotKind(1);
    public static final SlotKind FOCUS = new SlotKind(2);

    private SlotKind(int value) {
        super(value);
    }

    /** The kind with this number, named or not. */
    public static SlotKind of(int value) {
        return canonical(new SlotKind(value));
    }
}
