package org.ispar.core.terms;

import org.ispar.core.value.Named;

/** A chat room of the whole server, an allegiance or a society. ACE calls it {@code ChatType}. */
public final class ChatRoom extends Named {
    public static final ChatRoom NONE = new ChatRoom(0);
    public static final ChatRoom ALLEGIANCE = new ChatRoom(1);
    public static final ChatRoom GENERAL = new ChatRoom(2);
    public static final ChatRoom TRADE = new ChatRoom(3);
    public static final ChatRoom LOOKING_FOR_GROUP = new ChatRoom(4);
    public static final ChatRoom ROLEPLAY = new ChatRoom(5);
    public static final ChatRoom SOCIETY = new ChatRoom(6);
    public static final ChatRoom CELESTIAL_HAND = new ChatRoom(7);
    public static final ChatRoom ELDRYTCH_WEB = new ChatRoom(8);
    public static final ChatRoom RADIANT_BLOOD = new ChatRoom(9);
    public static final ChatRoom OLTHOI = new ChatRoom(10);

    private ChatRoom(int value) {
        super(value);
    }

    /** The room with this number, named or not. */
    public static ChatRoom of(int value) {
        return canonical(new ChatRoom(value));
    }
}
