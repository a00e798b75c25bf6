package org.ispar.window.panels;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.utils.FocusListener;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.ispar.commands.hosting.DeclaredPanel;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.dat.Dats;
import org.ispar.dat.record.magic.SpellTable;
import org.ispar.window.keys.Chord;
import org.ispar.window.panels.desk.Hotkey;
import org.ispar.window.panels.desk.PanelActions;
import org.ispar.window.panels.desk.PanelSettings;
import org.ispar.window.panels.desk.PanelSpec;
import org.ispar.window.panels.desk.ShownSession;
import org.ispar.window.panels.desk.WindowPanel;
import org.ispar.window.panels.entry.Screens;
import org.ispar.window.panels.frames.Desktop;
import org.ispar.window.panels.frames.Pointer;
import org.ispar.window.panels.tools.PluginPanel;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.widgets.Pictures;
import org.ispar.window.panels.widgets.WidgetContext;
import org.ispar.window.shell.Overlay;
import org.ispar.window.shell.WindowServices;
import org.ispar.window.showing.LiveView;
import org.ispar.window.showing.ReplayView;
import org.ispar.window.showing.ShownWorld;
import org.ispar.window.theme.Theme;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.model.Snapshot;
import org.jspecify.annotations.Nullable;

/** Joins the panels to the window: its stage, its keys and its frames. */
public final class Panels implements Overlay, Pointer.Landing {
    /**
     * How often the screens and the list of plugins' panels are looked at, since nothing tells of
     * their changes.
     */
    private static final float POLL_SECONDS = 0.1f;

    private final WindowServices shell;
    private final PanelActions desk;
    private final PanelSet set;
    private final Screens screens;
    private final Map<DeclaredPanel, WindowPanel> pluginPanels = new HashMap<>();
    private @Nullable WidgetContext kit;
    private @Nullable Desktop desktop;
    private @Nullable Snapshot shown;
    private int shownRevision = -1;
    private float sincePoll;

    public Panels(WindowServices shell) {
        this.shell = shell;
        this.desk = new PanelActions(shell::post, shell.background());
        var preferences = new PanelSettings(shell.settings(), shell.background());
        this.set =
                new PanelSet(
                        desk,
                        preferences,
                        new PanelSet.Host(
                                shell.keys(),
                                this::watched,
                                () -> desktop().snapBack(),
                                shell::quit));
        this.screens = new Screens(shell.sessions(), desk, preferences);
        set.panels().forEach(this::registerKeys);
        register(
                new Hotkey(
                        "panels.close",
                        "Close a panel, or select nothing",
                        "Escape",
                        _ -> escape()),
                true);
        shell.stage()
                .addCaptureListener(
                        new InputListener() {
                            @Override
                            public boolean keyDown(InputEvent event, int key) {
                                boolean isTaken =
                                        set.keysPanel()
                                                        .take(
                                                                new Chord(
                                                                        key,
                                                                        UIUtils.ctrl(),
                                                                        UIUtils.alt(),
                                                                        UIUtils.shift()))
                                                || (key == Input.Keys.ENTER
                                                        && !UIUtils.alt()
                                                        && screens.confirm());
                                if (isTaken) {
                                    desk.changed();
                                }
                                return isTaken;
                            }
                        });
        shell.stage()
                .addListener(
                        new FocusListener() {
                            @Override
                            public void keyboardFocusChanged(
                                    FocusEvent event, Actor actor, boolean isFocused) {
                                // A field keeps the releases of keys too, so a held one would stay
                                // held.
                                shell.keys().releaseAll();
                            }
                        });
    }

    @Override
    public void show(@Nullable ShownWorld showing) {
        desk.show(showing == null ? null : ShownSession.of(showing));
        if (kit != null) {
            kit.pictures().dispose();
        }
        if (showing != null) {
            showing.listen(set::hear);
            // The spell table is large, so it is read before a frame needs it.
            desk.compute(
                    () ->
                            Optional.ofNullable(
                                    Dats.unlessDamaged(() ->
                                            showing.dats().find(SpellTable.class, SpellTable.ID))),
                    _ -> {});
        }
        if (showing instanceof LiveView playing) {
            playing.onPluginNews(set::print);
        }
    }

    @Override
    public void update(float seconds) {
        var world = shell.world().filter(WorldSnapshot::isInWorld).orElse(null);
        int revision = desk.revision();
        sincePoll += seconds;
        if (sincePoll >= POLL_SECONDS || revision != shownRevision) {
            sincePoll = 0;
            adoptPluginPanels();
            desktop()
                    .showScreen(
                            screens.view(),
                            world == null ? ThemeColour.BACKDROP : ThemeColour.SHADOW);
        }
        var snapshot = (Snapshot) world;
        boolean isStale =
                revision != shownRevision || snapshot == null || !snapshot.hasTablesOf(shown);
        shown = snapshot;
        shownRevision = revision;
        desktop().update(world, isStale, seconds);
    }

    @Override
    public void resize() {
        if (kit != null && kit.theme().scale() != shell.scale()) {
            dispose();
        }
        desk.changed();
    }

    @Override
    public void notice(String text) {
        desk.complain(text);
    }

    @Override
    public void dispose() {
        if (desktop != null) {
            desktop.dispose();
        }
        desktop = null;
        kit = null;
    }

    @Override
    public Consumer<Draggable> sceneAt(float x, float y) {
        var under = shell.picking().objectAt(x, y);
        return cargo ->
                shell.world()
                        .ifPresent(world ->
                                set.moves()
                                        .intoScene(
                                                cargo,
                                                world,
                                                under.flatMap(world::object).orElse(null)));
    }

    @Override
    public void deliver(Draggable cargo, Consumer<Draggable> taker, boolean isSplitting) {
        set.splitter().deliver(cargo, taker, isSplitting);
    }

    private Desktop desktop() {
        if (desktop == null) {
            kit =
                    new WidgetContext(
                            new Theme(shell.scale()),
                            new Pictures(set.artwork()::compose, shell.scale()),
                            shell::world,
                            desk::changed);
            desktop = new Desktop(shell.stage(), kit, set.arrangement(), this);
            set.panels().forEach(desktop::add);
        }
        return desktop;
    }

    private Optional<ReplayView> watched() {
        return shell.sessions()
                .showing()
                .filter(ReplayView.class::isInstance)
                .map(ReplayView.class::cast);
    }

    private void adoptPluginPanels() {
        var declared = desk.source().map(source -> source.plugins().get()).orElse(List.of());
        if (pluginPanels.keySet().equals(Set.copyOf(declared))) {
            return;
        }
        var frames = desktop();
        pluginPanels.values().forEach(frames::remove);
        set.panels().removeAll(pluginPanels.values());
        pluginPanels.clear();
        for (var each : new LinkedHashSet<>(declared)) {
            var panel = new PluginPanel(desk, each);
            pluginPanels.put(each, panel);
            set.panels().add(panel);
            frames.add(panel);
        }
        desk.changed();
    }

    private void registerKeys(WindowPanel panel) {
        var spec = panel.spec();
        if (spec.kind() == PanelSpec.Kind.WINDOW) {
            register(
                    "panel." + spec.id(),
                    spec.title(),
                    _ -> set.arrangement().toggle(panel),
                    spec.keys(),
                    true);
        }
        panel.hotkeys().forEach(hotkey -> register(hotkey, panel.needsCharacter()));
    }

    /**
     * A key acts on what the keys before it brought about, as attack does on a selection made in
     * the same frame.
     */
    private void inOrder(Consumer<WorldSnapshot> press, boolean needsCharacter) {
        Runnable act =
                () -> {
                    shell.sessions()
                            .showing()
                            .map(ShownWorld::world)
                            .filter(world -> world.isInWorld() || !needsCharacter)
                            .ifPresent(press);
                    desk.changed();
                };
        if (shell.sessions().showing().orElse(null) instanceof LiveView playing) {
            playing.afterOrders(() -> shell.post(act));
        } else {
            act.run();
        }
    }

    private void register(Hotkey hotkey, boolean needsCharacter) {
        register(
                hotkey.id(), hotkey.label(), hotkey.press(), List.of(hotkey.key()), needsCharacter);
    }

    private void register(
            String id,
            String label,
            Consumer<WorldSnapshot> press,
            List<String> keys,
            boolean needsCharacter) {
        var _ =
                shell.keys()
                        .register(
                                id,
                                label,
                                () -> inOrder(press, needsCharacter),
                                keys.toArray(String[]::new));
    }

    private void escape() {
        desktop()
                .front()
                .ifPresentOrElse(
                        panel -> set.arrangement().setOpen(panel, false),
                        () -> {
                            desk.stopFighting();
                            desk.select(ObjectGuid.NONE);
                        });
    }
}
