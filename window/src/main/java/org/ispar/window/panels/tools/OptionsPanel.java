package org.ispar.window.panels.tools;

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
import org.ispar.core.value.Named;
import org.ispar.window.panels.desk.Arrangement;
import org.ispar.window.panels.desk.Desk;
import org.ispar.window.panels.desk.Panel;
import org.ispar.window.panels.desk.Place;
import org.ispar.window.panels.desk.Preferences;
import org.ispar.window.panels.desk.Spec;
import org.ispar.window.panels.hud.MenuPanel;
import org.ispar.window.panels.view.Figures;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;

/** The size of the panels, which of them are shown, the character's options, and the way out. */
public final class OptionsPanel implements Panel {
    /** What the panels' size is multiplied by, beyond following the window's height. */
    public static final String SCALE_KEY = "ui.scale";

    private static final Spec SPEC =
            new Spec("options", "Options", Spec.Kind.WINDOW, 340, Place.top(0, 80), "F11");
    private static final List<String> SCALES = List.of("0.5", "0.75", "1", "1.25");

    private final Desk desk;
    private final Preferences preferences;
    private final Arrangement arrangement;
    private final List<Panel> panels;
    private final Runnable quit;

    public OptionsPanel(
            Desk desk,
            Preferences preferences,
            Arrangement arrangement,
            List<Panel> panels,
            Runnable quit) {
        this.desk = desk;
        this.preferences = preferences;
        this.arrangement = arrangement;
        this.panels = panels;
        this.quit = quit;
    }

    @Override
    public Spec spec() {
        return SPEC;
    }

    @Override
    public View view(WorldSnapshot world) {
        var switches = new ArrayList<View>();
        for (var panel : panels) {
            var spec = panel.spec();
            // The menu stays, or nothing on the screen would lead back here.
            if (!spec.hasTitleBar()
                    && spec.kind() != Spec.Kind.GHOST
                    && !(panel instanceof MenuPanel)) {
                switches.add(
                        button(spec.title(), () -> arrangement.toggle(panel))
                                .small()
                                .chosen(arrangement.isOpen(spec))
                                .grow());
            }
        }
        return column(
                        labelled(
                                "Size of the panels",
                                tabs(
                                        SCALES.size(),
                                        SCALES,
                                        preferences.get(SCALE_KEY).orElse("1"),
                                        scale -> Figures.percent(Double.parseDouble(scale)),
                                        scale -> preferences.set(SCALE_KEY, scale))),
                        labelled("Shown", grid(4, switches)),
                        labelled(
                                "Character options, which the server keeps",
                                list(
                                        190,
                                        Named.all(CharacterOption.class).stream()
                                                .map(option -> line(world, option))
                                                .toList(),
                                        "")),
                        row(
                                button("Reset layout", arrangement::reset),
                                spring(),
                                button("Log off", () -> desk.act(Bot::logOff))
                                        .enabled(desk.bot().isPresent()),
                                button("Quit", quit)))
                .gap(8);
    }

    private View line(WorldSnapshot world, CharacterOption option) {
        boolean isOn = world.player().option(option);
        return entry(
                false,
                text(Names.of(option)).grow(),
                button(isOn ? "On" : "Off", () -> desk.ask(bot -> bot.setOption(option, !isOn)))
                        .small()
                        .chosen(isOn)
                        .wide(40));
    }
}
