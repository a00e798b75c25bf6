package org.ispar.core.wire.terms;

import org.ispar.core.value.Named;

/** The server's answer to a new character. */
public final class CreationResult extends Named {
    public static final CreationResult NONE = new CreationResult(0);
    public static final CreationResult OK = new CreationResult(1);
    public static final CreationResult PENDING = new CreationResult(2);
    public static final CreationResult NAME_IN_USE = new CreationResult(3);
    public static final CreationResult NAME_BANNED = new CreationResult(4);
    public static final CreationResult CORRUPT = new CreationResult(5);
    public static final CreationResult DATABASE_DOWN = new CreationResult(6);
    public static final CreationResult ADMIN_PRIVILEGE_DENIED = new CreationResult(7);

    private CreationResult(int value) {
        super(value);
    }

    /** The result with this number, named or not. */
    public static CreationResult of(int value) {
        return canonical(new CreationResult(value));
    }
}
