package org.ispar.window.panels.hunt;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.form;
import static org.ispar.window.panels.view.Views.heading;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.commands.hunting.HuntControl;
import org.ispar.commands.hunting.MacroFiles;
import org.ispar.commands.hunting.PlanFile;
import org.ispar.macro.hunt.HuntReport;
import org.ispar.macro.route.NavRoute;
import org.ispar.window.launcher.FileDialogs;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.PathField;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;

/** Starts and stops the hunter, shows how it goes, chooses its files, and records routes. */
public final class HuntPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "hunt", "Hunt", PanelSpec.Kind.WINDOW, 330, PanelPosition.top(0, 80), "H");
    private static final int WARNINGS_SHOWN = 3;

    private enum Tab {
        HUNT,
        FILES,
        RECORD
    }

    private final PanelActions actions;
    private final Map<PlanFile, PathField> fields = new EnumMap<>(PlanFile.class);
    private final Draft routeName = Draft.of(4096);
    private Tab tab = Tab.HUNT;
    private NavRoute.Kind routeKind = NavRoute.Kind.CIRCULAR;

    public HuntPanel(PanelActions actions) {
        this.actions = actions;
        addField(PlanFile.LOOT, "A .utl file", "utl");
        addField(PlanFile.ROUTE, "A .nav or .af file", "nav,af");
        addField(PlanFile.SETTINGS, "A .toml file", "toml");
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
        var control = actions.hunting().orElse(null);
        if (control == null) {
            return remark("This is a recording: it can only be watched.");
        }
        return column(
                tabs(tab, chosen -> tab = chosen),
                switch (tab) {
                    case HUNT -> hunt(control);
                    case FILES -> files(control);
                    case RECORD -> recording(control);
                });
    }

    private View hunt(HuntControl control) {
        return column(
                control.report()
                        .map(HuntPanel::progress)
                        .orElseGet(() ->
                                remark(
                                        "It heals, buffs, fights, loots and follows a route. Servers have rules on unattended play: read yours first.")),
                row(
                        faint(control.isHunting() ? "Any movement key takes control back" : "")
                                .grow(),
                        control.isHunting()
                                ? button("Stop", () -> control.stop("you stopped it"))
                                : button("Start", () -> start(control)).chosen(true)));
    }

    private void start(HuntControl control) {
        actions.orders().cancelAll();
        inBackground(control::start);
    }

    private static View progress(HuntReport report) {
        return column(
                strong(report.doing())
                        .in(report.hasFailed() ? ThemeColour.BAD : ThemeColour.TEXT)
                        .wrapped(),
                faint(report.why()).wrapped(),
                fact("Time", Formats.clock(report.time())),
                rate("Kills", report, report.kills()),
                rate("Experience", report, report.experience()),
                rate("Looted", report, report.looted()),
                fact("Salvaged, sold", report.salvaged() + ", " + report.sold()),
                fact("Deaths", String.valueOf(report.deaths())));
    }

    private static View rate(String name, HuntReport report, long count) {
        return fact(
                name,
                String.format(Locale.ROOT, "%,d · %,.0f an hour", count, report.perHour(count)));
    }

    private View files(HuntControl control) {
        var plan = control.plan();
        var rows = new ArrayList<View>();
        rows.add(
                file(
                        control,
                        PlanFile.LOOT,
                        "Loot profile",
                        plan.loot().map(loot -> loot.rules().size() + " rules")));
        rows.add(file(control, PlanFile.ROUTE, "Route", plan.route().map(HuntPanel::describe)));
        rows.add(file(control, PlanFile.SETTINGS, "Settings", Optional.empty()));
        var warnings = control.warnings();
        warnings.stream()
                .limit(WARNINGS_SHOWN)
                .forEach(warning ->
                        rows.add(text(Formats.sentence(warning)).in(ThemeColour.BAD).wrapped()));
        if (warnings.size() > WARNINGS_SHOWN) {
            rows.add(faint("and " + (warnings.size() - WARNINGS_SHOWN) + " more warnings"));
        }
        if (control.isHunting()) {
            rows.add(faint("A change holds from the next start"));
        }
        return column(rows);
    }

    private View file(HuntControl control, PlanFile kind, String title, Optional<String> summary) {
        var chosen =
                Stream.concat(
                                control
                                        .file(kind)
                                        .map(file -> String.valueOf(file.getFileName()))
                                        .stream(),
                                summary.stream())
                        .collect(Collectors.joining(", "));
        return column(
                row(
                        heading(title),
                        faint(chosen.isEmpty() ? "none" : chosen).grow(),
                        button("Clear", () -> control.clear(kind))
                                .small()
                                .enabled(!chosen.isEmpty())),
                Objects.requireNonNull(fields.get(kind)).view(() -> {}));
    }

    private static String describe(NavRoute route) {
        return route.kind() == NavRoute.Kind.FOLLOW
                ? "follows " + route.leaderName()
                : route.waypoints().size() + " waypoints";
    }

    private View recording(HuntControl control) {
        var walked = control.recording().walked().orElse(null);
        if (walked == null) {
            return column(
                    remark(
                            "Walk a route, with its portals and vendors, and save it as a .nav file. The map shows it."),
                    button("Begin recording", () -> inBackground(control.recording()::begin))
                            .chosen(true));
        }
        return column(
                row(
                        text("Recording: " + describe(walked)).grow(),
                        button("Discard", control.recording()::discard).small()),
                tabs(
                        3,
                        List.of(NavRoute.Kind.CIRCULAR, NavRoute.Kind.LINEAR, NavRoute.Kind.ONCE),
                        routeKind,
                        Formats::title,
                        kind -> routeKind = kind),
                form(routeName, "A new .nav file", "Save", name -> save(control, name)));
    }

    private void save(HuntControl control, String name) {
        var kind = routeKind;
        actions.compute(
                () -> control.saveRecording(MacroFiles.typed(name), kind), _ -> tab = Tab.FILES);
    }

    private void addField(PlanFile kind, String hint, String extensions) {
        fields.put(
                kind,
                new PathField(
                        hint,
                        () -> FileDialogs.file(hint, extensions),
                        actions,
                        file ->
                                actions.hunting()
                                        .ifPresent(control ->
                                                actions.compute(
                                                        () -> control.load(kind, file), _ -> {}))));
    }

    private void inBackground(Runnable work) {
        actions.compute(
                () -> {
                    work.run();
                    return true;
                },
                _ -> {});
    }
}
