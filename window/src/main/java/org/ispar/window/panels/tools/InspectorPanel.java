package org.ispar.window.panels.tools;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.tabs;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.commands.text.SafeText;
import org.ispar.commands.text.Surroundings;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;
import org.ispar.world.runtime.view.EntityView;

/**
 * Any object's fields, stamps and history. It follows the selection, or an object found by name or
 * guid, even one that has gone.
 */
public final class InspectorPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "inspector",
                    "Inspector",
                    PanelSpec.Kind.WINDOW,
                    420,
                    PanelPosition.topLeft(8, 150),
                    "F8");

    /** The latest entries; the console's {@code history} has them all. */
    private static final int MAX_ENTRIES = 100;

    private enum Tab {
        FIELDS,
        STAMPS,
        HISTORY
    }

    private final PanelActions actions;
    private final Draft search = Draft.of(80);
    private Tab tab = Tab.FIELDS;

    public InspectorPanel(PanelActions actions) {
        this.actions = actions;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public float period() {
        return 0.5f;
    }

    @Override
    public View view(WorldSnapshot world) {
        var guid = subject(world);
        var rows =
                switch (tab) {
                    case FIELDS -> world.object(guid).map(InspectorPanel::fields).orElse(List.of());
                    case STAMPS ->
                            Optional.ofNullable(((EntityView) world.entities()).state(guid))
                                    .map(InspectorPanel::stamps)
                                    .orElse(List.of());
                    case HISTORY -> history(guid);
                };
        return column(
                field(search, "A name or a guid; otherwise the selection", search::blur),
                row(
                        strong(
                                        world.object(guid)
                                                .map(ObjectLabel::of)
                                                .orElse(
                                                        guid.isNone()
                                                                ? "Nothing matches"
                                                                : "Not in the table"))
                                .grow(),
                        faint(guid.isNone() ? "" : guid.toString())),
                tabs(3, List.of(Tab.values()), tab, Formats::title, chosen -> tab = chosen),
                list(246, rows, "Nothing is known."));
    }

    private ObjectGuid subject(WorldSnapshot world) {
        var wanted = search.text().strip();
        if (wanted.isEmpty()) {
            return world.selection().map(ClientObject::guid).orElse(world.player().guid());
        }
        if (wanted.matches("0[xX]\\p{XDigit}{8}")) {
            return ObjectGuid.parse(wanted.toLowerCase(Locale.ROOT));
        }
        return world.nearest(Filters.named(wanted))
                .or(() -> world.objects(Filters.named(wanted)).stream().findFirst())
                .map(ClientObject::guid)
                .or(() ->
                        actions.source()
                                .flatMap(source ->
                                        source.history().get().named(wanted).stream().findFirst()))
                .orElse(ObjectGuid.NONE);
    }

    private static List<View> fields(ClientObject thing) {
        var rows = new ArrayList<View>();
        rows.add(line("Template", thing.weenieClass()));
        rows.add(line("Type", Names.of(thing.type())));
        rows.add(line("Flags", Names.of(thing.flags())));
        thing.container().ifPresent(guid -> rows.add(line("In", guid)));
        thing.wielder().ifPresent(guid -> rows.add(line("Wielded by", guid)));
        thing.properties().forEach((key, value) -> rows.add(line(Names.of(key), value)));
        return rows;
    }

    private static List<View> stamps(EntityState entity) {
        var rows = new ArrayList<View>();
        rows.add(line("Entity", entity.id()));
        entity.lastPosition()
                .ifPresent(position -> rows.add(line("Accepted at", Surroundings.place(position))));
        entity.attachment()
                .ifPresent(held ->
                        rows.add(
                                line("Held by", held.parent() + ", " + Names.of(held.location()))));
        rows.add(line("Physics", Names.of(entity.state())));
        rows.add(
                line(
                        "Motion",
                        Names.of(entity.motion().stance())
                                + ", "
                                + Names.of(entity.motion().command())));
        for (var authority : Authority.values()) {
            rows.add(line(Formats.title(authority) + " stamp", entity.stamp(authority).value()));
        }
        return rows;
    }

    private List<View> history(ObjectGuid guid) {
        var entries =
                actions.source().map(source -> source.history().get().of(guid)).orElse(List.of());
        return entries.reversed().stream()
                .limit(MAX_ENTRIES)
                .map(entry ->
                        line(
                                Formats.clock(entry.time()) + "  " + entry.message().orElse(""),
                                entry.text()
                                        + (entry.count() > 1 ? " (×" + entry.count() + ")" : "")))
                .toList();
    }

    private static View line(String name, Object value) {
        return entry(
                false,
                faint(name).wrapped().wide(160),
                faint(SafeText.escape(value.toString())).in(ThemeColour.TEXT).wrapped().grow());
    }
}
