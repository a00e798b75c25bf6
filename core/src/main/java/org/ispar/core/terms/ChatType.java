package org.ispar.core.terms;

import org.ispar.core.value.Named;

/**
 * The kind of a line of text, which picks its colour and its filter. ACE calls it {@code
 * ChatMessageType}.
 */
public final class ChatType extends Named {
    public static final ChatType BROADCAST = new ChatType(0);
    public static final ChatType ALL_CHANNELS = new ChatType(1);
    public static final ChatType SPEECH = new ChatType(2);
    public static final ChatType TELL = new ChatType(3);
    public static final ChatType OUTGOING_TELL = new ChatType(4);
    public static final ChatType SYSTEM = new ChatType(5);
    public static final ChatType COMBAT = new ChatType(6);
    public static final ChatType MAGIC = new ChatType(7);
    public static final ChatType CHANNEL = new ChatType(8);
    public static final ChatType CHANNEL_SEND = new ChatType(9);
    public static final ChatType SOCIAL = new ChatType(10);
    public static final ChatType SOCIAL_SEND = new ChatType(11);
    public static final ChatType EMOTE = new ChatType(12);
    public static final ChatType ADVANCEMENT = new ChatType(13);
    public static final ChatType ABUSE = new ChatType(14);
    public static final ChatType HELP = new ChatType(15);
    public static final ChatType APPRAISAL = new ChatType(16);
    public static final ChatType SPELLCASTING = new ChatType(17);
    public static final ChatType ALLEGIANCE = new ChatType(18);
    public static final ChatType FELLOWSHIP = new ChatType(19);
    public static final ChatType WORLD_BROADCAST = new ChatType(20);
    public static final ChatType COMBAT_ENEMY = new ChatType(21);
    public static final ChatType COMBAT_SELF = new ChatType(22);
    public static final ChatType RECALL = new ChatType(23);
    public static final ChatType CRAFT = new ChatType(24);
    public static final ChatType SALVAGING = new ChatType(25);
    public static final ChatType ADMIN_TELL = new ChatType(31);

    private ChatType(int value) {
        super(value);
    }

    /** The type with this number, named or not. */
    public static ChatType of(int value) {
        return canonical(new ChatType(value));
    }
}
