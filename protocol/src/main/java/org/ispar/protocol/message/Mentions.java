package org.ispar.protocol.message;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.value.Named;
import org.ispar.core.wire.IgnoringFieldSink;

/** The guids and the texts anywhere in one message. */
public final class Mentions extends IgnoringFieldSink {
    private final List<ObjectGuid> guids = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();

    private Mentions() {}

    public static Mentions in(Decoded<?> decoded) {
        var mentions = new Mentions();
        if (decoded instanceof Decoded.Known<?> known) {
            Messages.describe(mentions, known.message());
        }
        return mentions;
    }

    public List<ObjectGuid> guids() {
        return guids;
    }

    public List<String> texts() {
        return texts;
    }

    @Override
    public void text(String value) {
        texts.add(value);
    }

    @Override
    public void identity(Object value) {
        if (value instanceof ObjectGuid guid) {
            guids.add(guid);
        }
    }

    /** The names of constants are ours, not the message's. */
    @Override
    public void named(Named value) {}
}
