package org.ispar.cli.replay;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Mentions;
import org.ispar.protocol.message.MessageType;

/**
 * The filters. Each kind that is given must match, by any of its values.
 *
 * @param opcodes of messages, events and actions alike
 * @param phrases in lower case
 */
record ReplayFilter(Set<Integer> opcodes, Set<ObjectGuid> guids, List<String> phrases) {
    boolean isEmpty() {
        return opcodes.isEmpty() && guids.isEmpty() && phrases.isEmpty();
    }

    boolean matches(Decoded<?> message) {
        if (!matchesType(message.type())) {
            return false;
        }
        if (guids.isEmpty() && phrases.isEmpty()) {
            return true;
        }
        var mentions = Mentions.in(message);
        return matchesAnyGuid(mentions.guids()) && matchesAnyText(mentions.texts());
    }

    boolean matchesType(MessageType type) {
        return opcodes.isEmpty()
                || opcodes.contains(type.opcode())
                || opcodes.contains(type.innerType());
    }

    boolean matchesAnyGuid(Collection<ObjectGuid> candidates) {
        return guids.isEmpty() || candidates.stream().anyMatch(guids::contains);
    }

    boolean matchesAnyText(Collection<String> texts) {
        return phrases.isEmpty()
                || texts.stream()
                        .map(text -> text.toLowerCase(Locale.ROOT))
                        .anyMatch(text -> phrases.stream().anyMatch(text::contains));
    }
}
