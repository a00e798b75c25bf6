package org.ispar.cli.export.content;

import org.ispar.core.value.Named;

/** Keys for what a class has that is no numbered property. */
public final class ClassTrait extends Named {
    /** The object flags that tell what kind of thing it is. */
    public static final ClassTrait KIND = new ClassTrait(1);

    /** Its changes of palettes, textures and parts. */
    public static final ClassTrait LOOKS = new ClassTrait(2);

    /** The list of the spells that it casts. */
    public static final ClassTrait SPELLS = new ClassTrait(3);

    private ClassTrait(int value) {
        super(value);
    }
}
