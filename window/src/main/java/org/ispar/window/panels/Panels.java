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
import org.ispar.commands.news.News;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.window.keys.Chord;
import org.ispar.window.panels.base.Hotkey;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelSettings;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.ShownSession;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.frames.Desktop;
import org.ispar.window.panels.frames.Pointer;
import org.ispar.window.panels.login.Screens;
import org.ispar.window.panels.tools.PluginPanel;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.widgets.Pictures;
import org.ispar.window.panels.widgets.WidgetContext;
import org.ispar.window.services.Overlay;
import org.ispar.window.services.WindowServices;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.ReplayView;
import org.ispar.window.sessions.ShownWorld;
import org.ispar.window.theme.Theme;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ShopChanged;
import org.ispar.world.model.Snapshot;
import org.jspecify.annotations.Nullable;

/** Joins the panels to the window: its stage, its keys and its frames. */
public final class Panels implements Overlay, Pointer.Landing {
    /**
     * How often the screens and the list of plugins' panels are looked at, since nothing tells of
     * their changes.
     */
    private static final float POLL_SECONDS = 0.1f;

    private final WindowServices services;
    private final PanelActions actions;
    private final PanelSet set;
    private final Screens screens;
    private final Map<DeclaredPanel, WindowPanel> pluginPanels = new HashMap<>();
    private @Nullable WidgetContext context;
    private @Nullable Desktop desktop;
    private @Nullable Snapshot shown;
    private int shownRevision = -1;
    private float sincePoll;

    public Panels(WindowServices services) {
        this.services = services;
        this.actions = new PanelActions(services::post, services.background());
        var preferences = new PanelSettings(services.settings(), services.background());
        this.set =
                new PanelSet(
                        actions,
                        preferences,
                        new PanelSet.Host(
                                services.keys(),
                                this::watched,
                                () -> desktop().snapBack(),
                                services::quit));
        this.screens = new Screens(services.sessions(), actions, preferences);
        set.panels().forEach(this::registerKeys);
        register(
                new Hotkey(
                        "panels.close",
                        "Close a panel, or select nothing",
                        "Escape",
                        _ -> escape()),
                true);
        services.stage()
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
                                    actions.changed();
                                }
                                return isTaken;
                            }
                        });
        services.stage()
                .addListener(
                        new FocusListener() {
                            @Override
                            public void keyboardFocusChanged(
                                    FocusEvent event, Actor actor, boolean isFocused) {
                                // A field keeps the releases of keys too, so a held one would stay
                                // held.
                                services.keys().releaseAll();
                            }
                        });
    }

    @Override
    public void show(@Nullable ShownWorld shownWorld) {
        actions.show(shownWorld == null ? null : ShownSession.of(shownWorld));
        if (context != null) {
            context.pictures().clear();
        }
        if (shownWorld != null) {
            var kinds = News.kinds();
            kinds.add(ShopChanged.class);
            shownWorld.listen(kinds, set::hear);
            // The spell table is large, so it is read and indexed before a frame needs it.
            actions.compute(() -> set.iconsAndSpells().spell(new SpellId(1)), _ -> {});
        }
        if (shownWorld instanceof LiveView playing) {
            playing.onPluginNews(set::print);
        }
    }

    @Override
    public void update(float seconds) {
        var world = services.world().filter(WorldSnapshot::isInWorld).orElse(null);
        int revision = actions.revision();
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
        if (context != null && context.theme().scale() != services.scale()) {
            dispose();
        }
        actions.changed();
    }

    @Override
    public void notice(String text) {
        actions.complain(text);
    }

    @Override
    public void dispose() {
        if (desktop != null) {
            desktop.dispose();
        }
        desktop = null;
        context = null;
    }

    @Override
    public Consumer<Draggable> sceneAt(float x, float y) {
        var under = services.picking().objectAt(x, y);
        return draggable ->
                services.world()
                        .ifPresent(world ->
                                set.moves()
                                        .intoScene(
                                                draggable,
                                                world,
                                                under.flatMap(world::object).orElse(null)));
    }

    @Override
    public void deliver(Draggable draggable, Consumer<Draggable> taker, boolean isSplitting) {
        set.splitter().deliver(draggable, taker, isSplitting);
    }

    private Desktop desktop() {
        if (desktop == null) {
            context =
                    new WidgetContext(
                            new Theme(services.scale()),
                            new Pictures(set.iconsAndSpells()::compose, services.scale()),
                            services::world,
                            actions::changed);
            desktop = new Desktop(services.stage(), context, set.arrangement(), this);
            set.panels().forEach(desktop::add);
        }
        return desktop;
    }

    private Optional<ReplayView> watched() {
        return services.sessions()
                .shownWorld()
                .filter(ReplayView.class::isInstance)
                .map(ReplayView.class::cast);
    }

    private void adoptPluginPanels() {
        var declared = actions.source().map(source -> source.plugins().get()).orElse(List.of());
        if (pluginPanels.keySet().equals(Set.copyOf(declared))) {
            return;
        }
        var frames = desktop();
        pluginPanels.values().forEach(frames::remove);
        set.panels().removeAll(pluginPanels.values());
        pluginPanels.clear();
        for (var each : new LinkedHashSet<>(declared)) {
            var panel = new PluginPanel(actions, each);
            pluginPanels.put(each, panel);
            set.panels().add(panel);
            frames.add(panel);
        }
        actions.changed();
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
                    services.sessions()
                            .shownWorld()
                            .map(ShownWorld::world)
                            .filter(world -> world.isInWorld() || !needsCharacter)
                            .ifPresent(press);
                    actions.changed();
                };
        if (services.sessions().shownWorld().orElse(null) instanceof LiveView playing) {
            playing.afterOrders(() -> services.post(act));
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
                services.keys()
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
                            actions.orders().cancelAll();
                            actions.source()
                                    .ifPresent(shown -> shown.currentAction().callOff().run());
                            actions.select(ObjectGuid.NONE);
                        });
    }
}
