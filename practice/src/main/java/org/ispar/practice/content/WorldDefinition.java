package org.ispar.practice.content;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.mapping.ContentMap;

/** A whole world, checked: every reference in it resolves. */
public record WorldDefinition(
        String name,
        Map<ContentId, Template> templates,
        ContentMap entries,
        List<SpawnPoint> placements,
        StartingKit start) {
    public WorldDefinition {
        templates = Collections.unmodifiableMap(new LinkedHashMap<>(templates));
        placements = List.copyOf(placements);
    }

    public Template template(ContentId id) {
        return Objects.requireNonNull(templates.get(id));
    }

    /** The first template with this name, in any case, or with this content id. */
    public Optional<Template> named(String name) {
        return templates.values().stream()
                .filter(template ->
                        template.name().equalsIgnoreCase(name)
                                || template.id().text().equalsIgnoreCase(name))
                .findFirst();
    }

    /** What vendors pay and are paid in. A world with a vendor has it. */
    public Optional<Template> coins() {
        return templates.values().stream()
                .filter(template -> template.kind() == Kind.COINS)
                .findFirst();
    }
}
