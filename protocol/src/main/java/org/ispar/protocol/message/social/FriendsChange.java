package org.ispar.protocol.message.social;

import org.ispar.core.value.Named;

/** What a list of friends stands for. */
public final class FriendsChange extends Named {
    public static final FriendsChange FULL_LIST = new FriendsChange(0);
    public static final FriendsChange ADDED = new FriendsChange(1);
    public static final FriendsChange REMOVED = new FriendsChange(2);
    public static final FriendsChange STATUS_CHANGED = new FriendsChange(4);

    private FriendsChange(int value) {
        super(value);
    }

    /** The change with this number, named or not. */
    public static FriendsChange of(int value) {
        return canonical(new FriendsChange(value));
    }
}
