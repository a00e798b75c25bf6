package org.ispar.core.mapping;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.ispar.core.identity.WeenieClassId;

/**
 * Which authored content each row of a server's tables stands for. A row has one content; a content
 * may have no row yet, or several.
 */
public final class ContentMap {
    /** The table whose row numbers go on the wire as class ids. */
    public static final String CLASS_IDS = "weenie";

    /** The map of a server whose content is unknown. */
    public static final ContentMap EMPTY = new ContentMap(Map.of());

    private final Map<ServerEntryId, ContentId> rows;
    private final Map<ContentId, List<ServerEntryId>> byContent;

    /** Copies the rows, keeping their order. */
    public ContentMap(Map<ServerEntryId, ContentId> rows) {
        this.rows = Map.copyOf(rows);
        byContent =
                rows.keySet().stream()
                        .collect(Collectors.groupingBy(rows::get, Collectors.toUnmodifiableList()));
    }

    public Optional<ContentId> contentOf(ServerEntryId entry) {
        return Optional.ofNullable(rows.get(entry));
    }

    /** The content that a client should take an object of this class for. */
    public Optional<ContentId> contentOf(WeenieClassId classId) {
        return classId.value() == 0 || rows.isEmpty()
                ? Optional.empty()
                : contentOf(new ServerEntryId(CLASS_IDS, Integer.toUnsignedLong(classId.value())));
    }

    /** The rows that stand for some content, in the order given. */
    public List<ServerEntryId> entriesOf(ContentId content) {
        return byContent.getOrDefault(content, List.of());
    }

    /** The class id that a server sends for some content: that of its first such row. */
    public Optional<WeenieClassId> classIdOf(ContentId content) {
        return entriesOf(content).stream()
                .filter(entry -> entry.namespace().equals(CLASS_IDS))
                .findFirst()
                .map(entry -> new WeenieClassId((int) entry.entry()));
    }
}
