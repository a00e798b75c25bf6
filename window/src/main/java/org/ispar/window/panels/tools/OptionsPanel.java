package org.ispar.window.panels.tools;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.labelled;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.spring;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import java.util.List;
import org.ispar.client.Bot;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.CharacterOption;
import org.ispar.window.panels.base.Arrangement;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSettings;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.hud.MenuPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.scene.Quality;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;

/** The size of the panels, which of them are shown, the character's options, and the way out. */
public final class OptionsPanel implements WindowPanel {

    private static final PanelSpec SPEC =
            new PanelSpec(
                    "options",
                    "Options",
                    PanelSpec.Kind.WINDOW,
                    340,
                    PanelPosition.top(0, 80),
                    "F11");

    /**
     * One of the window's settings, which takes it up by itself; its values are in the order of
     * their names.
     */
    private record Setting(
            String key, String label, String usual, List<String> values, List<String> names) {}

    private static final List<Setting> SETTINGS =
            List.of(
                    new Setting(
                            "ui.scale",
                            "Panel size",
                            "1",
                            List.of("0.5", "0.75", "1", "1.25"),
                            List.of("50%", "75%", "100%", "125%")),
                    new Setting(
                            "frame-cap",
                            "Frame cap",
                            "60",
                            List.of("30", "60", "144", "0"),
                            List.of("30", "60", "144", "None")),
                    new Setting(
                            "view-distance",
                            "View",
                            String.valueOf(Quality.USUAL.landblocksAround()),
                            List.of("1", String.valueOf(Quality.USUAL.landblocksAround()), "8"),
                            List.of("Near", "Usual", "Far")),
                    new Setting(
                            "shadows",
                            "Shadows",
                            "auto",
                            List.of("auto", "off", "on"),
                            List.of("Auto", "Off", "On")),
                    new Setting(
                            "antialiasing",
                            "Smoothing",
                            "auto",
                            List.of("auto", "off", "on"),
                            List.of("Auto", "Off", "On")));

    private final PanelActions actions;
    private final PanelSettings preferences;
    private final Arrangement arrangement;
    private final List<WindowPanel> panels;
    private final Runnable leave;
    private final Runnable quit;

    public OptionsPanel(
            PanelActions actions,
            PanelSettings preferences,
            Arrangement arrangement,
            List<WindowPanel> panels,
            Runnable leave,
            Runnable quit) {
        this.actions = actions;
        this.preferences = preferences;
        this.arrangement = arrangement;
        this.panels = panels;
        this.leave = leave;
        this.quit = quit;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public View view(WorldSnapshot world) {
        var switches = new ArrayList<View>();
        for (var panel : panels) {
            var spec = panel.spec();
            // Nothing on the screen would lead back from hiding the menu or a replay's controls.
            if (!spec.hasTitleBar()
                    && spec.kind() != PanelSpec.Kind.GHOST
                    && !(panel instanceof MenuPanel || panel instanceof ReplayPanel)) {
                switches.add(
                        button(spec.title(), () -> arrangement.toggle(panel))
                                .small()
                                .chosen(arrangement.isOpen(spec))
                                .grow());
            }
        }
        return column(
                        column(SETTINGS.stream().map(this::line).toList()).gap(3),
                        volume(),
                        labelled("Shown", grid(4, switches)),
                        labelled(
                                "Character options, which the server keeps",
                                list(
                                        150,
                                        ListedOptions.ALL.stream()
                                                .map(option -> line(world, option))
                                                .toList(),
                                        "")),
                        row(
                                button("Reset layout", arrangement::reset),
                                spring(),
                                actions.bot().isPresent()
                                        ? button(
                                                "Log off",
                                                () -> actions.act("Logging off", Bot::logOff))
                                        : button("Stop watching", leave),
                                button("Quit", quit)))
                .gap(8);
    }

    private View line(Setting setting) {
        var values = setting.values();
        return row(
                text(setting.label()).wide(80),
                tabs(
                                values.size(),
                                values,
                                preferences.get(setting.key()).orElse(setting.usual()),
                                value -> setting.names().get(values.indexOf(value)),
                                value -> preferences.set(setting.key(), value))
                        .grow());
    }

    private View volume() {
        double volume =
                preferences
                        .get("volume")
                        .filter(saved -> saved.matches("\\d(\\.\\d+)?"))
                        .map(Double::valueOf)
                        .orElse((double) Quality.USUAL.volume());
        return row(
                text("Volume").wide(80),
                bar("", Formats.percent(volume), volume, ThemeColour.PROGRESS)
                        .sliding(share ->
                                preferences.set(
                                        "volume", Double.toString(Math.round(share * 20) / 20.0)))
                        .grow());
    }

    private View line(WorldSnapshot world, CharacterOption option) {
        boolean isOn = world.player().option(option);
        return entry(
                false,
                text(Names.of(option)).grow(),
                button(isOn ? "On" : "Off", () -> actions.ask(bot -> bot.setOption(option, !isOn)))
                        .small()
                        .chosen(isOn)
                        .wide(40));
    }
}
