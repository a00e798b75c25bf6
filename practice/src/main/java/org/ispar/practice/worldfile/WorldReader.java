package org.ispar.practice.worldfile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.mapping.ContentMap;
import org.ispar.core.mapping.Parsed;
import org.ispar.core.mapping.ServerEntryId;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.SpawnPoint;
import org.ispar.practice.content.Template;
import org.ispar.practice.content.WorldDefinition;
import org.jspecify.annotations.Nullable;

/** Reads the top level of a world file. */
final class WorldReader {

    /** A fixed object's guid has 12 bits for its number within the landblock. */
    private static final int MAX_PLACEMENTS_PER_LANDBLOCK = 0x1000;

    private static final int MAX_ROAM_METRES = 50;

    private final Section root;
    private final TemplateReferences references = new TemplateReferences();
    private final Map<ContentId, Integer> definedAtLine = new HashMap<>();
    private final Map<ContentId, Template> templates = new LinkedHashMap<>();

    WorldReader(Section root) {
        this.root = root;
    }

    /** The world as far as it can be read; null only after a mistake. */
    @Nullable WorldDefinition read() {
        if (!hasKnownSchema()) {
            return null;
        }
        var name = root.text("name", "Practice");
        var entries = entries();
        readTemplates(entries);
        var placements = placements();
        var section = root.require("start") ? root.section("start", "the start") : null;
        var start = section == null ? null : new StartReader(section, references).read();
        references.resolve(definedAtLine.keySet(), templates);
        root.rejectOtherKeys();
        return start == null
                ? null
                : new WorldDefinition(name, templates, entries, placements, start);
    }

    /** A newer schema may mean anything by its other keys, so they aren't judged. */
    private boolean hasKnownSchema() {
        if (!root.has("schema")) {
            root.reject(
                    "schema",
                    "the file has no schema version: begin it with 'schema = "
                            + WorldFile.SCHEMA
                            + "'");
        }
        int schema = root.whole("schema", WorldFile.SCHEMA, 1, Integer.MAX_VALUE);
        if (schema > WorldFile.SCHEMA) {
            root.reject(
                    "schema",
                    "schema %s is newer than this Ispar, which reads schema %s: update Ispar"
                            .formatted(schema, WorldFile.SCHEMA));
        }
        return schema <= WorldFile.SCHEMA;
    }

    private ContentMap entries() {
        var section = root.section("entries", "an entry");
        if (section == null) {
            return ContentMap.EMPTY;
        }
        var rows = new LinkedHashMap<ServerEntryId, ContentId>();
        var lines = new HashMap<ServerEntryId, Integer>();
        for (var key : section.keys()) {
            var content = references.template(section, key, _ -> {});
            switch (ServerEntryId.parse(key)) {
                case Parsed.Malformed<ServerEntryId> malformed ->
                        section.reject(key, malformed.problem());
                case Parsed.Valid<ServerEntryId>(var entry) -> {
                    var earlier = lines.putIfAbsent(entry, section.lineOf(key));
                    if (earlier != null) {
                        section.reject(
                                key, "entry " + entry + " is already mapped at line " + earlier);
                    }
                    if (entry.namespace().equals(ContentMap.CLASS_IDS)
                            && entry.entry() > Integer.MAX_VALUE) {
                        section.reject(key, "a class id is at most " + Integer.MAX_VALUE);
                    }
                    content.ifPresent(id -> rows.putIfAbsent(entry, id));
                }
            }
        }

        return new ContentMap(rows);
    }

    private void readTemplates(ContentMap entries) {
        var all = root.section("templates", "the templates");
        if (all == null) {
            return;
        }
        for (var key : all.keys()) {
            var id = TemplateReferences.contentId(all, key, key).orElse(null);
            if (id != null) {
                checkIdentity(all, key, id, entries);
            }
            var section = all.section(key, "template " + key);
            if (section != null) {
                readTemplate(section, id, entries);
            }
        }
        boolean hasCoins =
                templates.values().stream().anyMatch(template -> template.kind() == Kind.COINS);
        for (var template : templates.values()) {
            if (template.kind() == Kind.VENDOR && !hasCoins) {
                root.reject(
                        "templates",
                        template.name()
                                + " is a vendor, so the world needs a template of kind coins");
            }
        }
    }

    private void checkIdentity(Section all, String key, ContentId id, ContentMap entries) {
        var earlier = definedAtLine.putIfAbsent(id, all.lineOf(key));
        if (earlier != null) {
            all.reject(key, "template " + id + " is already defined at line " + earlier);
        } else if (entries.classIdOf(id).isEmpty()) {
            all.reject(
                    key,
                    "template "
                            + id
                            + " has no class id: map a \""
                            + ContentMap.CLASS_IDS
                            + ":NUMBER\" to it under [entries]");
        }
    }

    /** A template with a bad id is still read, for the sake of its other mistakes. */
    private void readTemplate(Section section, @Nullable ContentId id, ContentMap entries) {
        var standIn = id == null ? new ContentId("00000000-0000-0000-0000-000000000000") : id;
        var template =
                new TemplateReader(section, references)
                        .read(standIn, entries.classIdOf(standIn).orElse(new WeenieClassId(0)));
        if (template != null && id != null) {
            templates.putIfAbsent(id, template);
        }
    }

    private List<SpawnPoint> placements() {
        var spots = new ArrayList<SpawnPoint>();
        var counts = new HashMap<LandblockId, Integer>();
        for (var area : root.sections("areas", "an area")) {
            var landblock = PlaceReader.landblock(area);
            var placements = area.sections("placements", "a placement");
            if (counts.merge(landblock, placements.size(), Integer::sum)
                    > MAX_PLACEMENTS_PER_LANDBLOCK) {
                area.reject(
                        "placements",
                        "a landblock has room for " + MAX_PLACEMENTS_PER_LANDBLOCK + " placements");
            }
            for (var placement : placements) {
                var position = PlaceReader.position(placement, landblock);
                float roam = placement.number("roam", 0, MAX_ROAM_METRES);
                references
                        .template(placement, "template", _ -> {})
                        .ifPresent(id -> spots.add(new SpawnPoint(id, position, roam)));
                placement.rejectOtherKeys();
            }
            area.rejectOtherKeys();
        }
        return spots;
    }
}
