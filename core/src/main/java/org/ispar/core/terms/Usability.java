package org.ispar.core.terms;

import org.ispar.core.value.Flags;

/**
 * Where a thing must be for it to be used. The high 16 bits say the same of its target. ACE calls
 * it {@code Usable}.
 */
public final class Usability extends Flags<Usability> {
    public static final Usability NONE = new Usability(0x0);
    public static final Usability NO = new Usability(0x1);
    public static final Usability SELF = new Usability(0x2);
    public static final Usability WIELDED = new Usability(0x4);
    public static final Usability CONTAINED = new Usability(0x8);
    public static final Usability VIEWED = new Usability(0x10);
    public static final Usability REMOTE = new Usability(0x20);
    public static final Usability NEVER_WALK = new Usability(0x40);
    public static final Usability OBJECT_ITSELF = new Usability(0x80);
    public static final Usability TARGET_SELF = new Usability(0x20000);
    public static final Usability TARGET_WIELDED = new Usability(0x40000);
    public static final Usability TARGET_CONTAINED = new Usability(0x80000);
    public static final Usability TARGET_VIEWED = new Usability(0x100000);
    public static final Usability TARGET_REMOTE = new Usability(0x200000);
    public static final Usability TARGET_NEVER_WALK = new Usability(0x400000);
    public static final Usability TARGET_OBJECT_ITSELF = new Usability(0x800000);

    /** Whether it is used on something else. */
    public boolean needsTarget() {
        return value() >>> Short.SIZE != 0;
    }

    private Usability(int bits) {
        super(bits);
    }

    /** The set with these bits, named or not. */
    public static Usability of(int bits) {
        return canonical(new Usability(bits));
    }

    @Override
    protected Usability withBits(int bits) {
        return of(bits);
    }
}
