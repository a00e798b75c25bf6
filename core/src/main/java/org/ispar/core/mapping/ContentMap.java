package org.ispar.core.mapping;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which authored content each row of a server's tables stands for. A row has one content; a content
 * may have no row yet, or several.
 */
public final class ContentMap {
    /** The map of a server whose content is unknown. */
    public static final ContentMap EMPTY = new ContentMap(Map.of());

    private final Map<ServerEntryId, ContentId> rows;

    /** Copies the rows, keeping their order. */
    public ContentMap(Map<ServerEntryId, ContentId> rows) {
        this.rows = Collections.unmodifiableMap(new LinkedHashMap<>(rows));
    }

    public Optional<ContentId> contentOf(ServerEntryId entry) {
        return Optional.ofNullable(rows.get(entry));
    }

    /** The rows that stand for some content, in the order given. */
    public List<ServerEntryId> entriesOf(ContentId content) {
        return rows.entrySet().stream()
                .filter(row -> row.getValue().equals(content))
                .map(Map.Entry::getKey)
                .toList();
    }

    public Map<ServerEntryId, ContentId> rows() {
        return rows;
    }
}
