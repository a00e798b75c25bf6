package org.ispar.window.panels;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.actions.Actions;
import com.badlogic.gdx.scenes.scene2d.utils.FocusListener;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import java.time.LocalTime;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.ispar.commands.find.SavedInventories;
import org.ispar.commands.hosting.DeclaredPanel;
import org.ispar.commands.news.News;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.window.keys.Chord;
import org.ispar.window.panels.base.Hotkey;
import org.ispar.window.panels.base.Orders;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelSettings;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.ShownSession;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.chat.ChatBoxCommands;
import org.ispar.window.panels.flashback.FlashbackScreen;
import org.ispar.window.panels.frames.Desktop;
import org.ispar.window.panels.frames.Pointer;
import org.ispar.window.panels.hud.CombatPanel;
import org.ispar.window.panels.hud.ConfirmationPanel;
import org.ispar.window.panels.hud.HoverName;
import org.ispar.window.panels.hud.JumpPanel;
import org.ispar.window.panels.hud.TargetPanel;
import org.ispar.window.panels.login.Screens;
import org.ispar.window.panels.tools.PluginPanel;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.widgets.Pictures;
import org.ispar.window.panels.widgets.WidgetContext;
import org.ispar.window.services.Overlay;
import org.ispar.window.services.SceneInput;
import org.ispar.window.services.WindowServices;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.ReplayView;
import org.ispar.window.sessions.ShownWorld;
import org.ispar.window.theme.Theme;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.LeftWorld;
import org.ispar.world.events.ShopChanged;
import org.ispar.world.model.Snapshot;
import org.ispar.world.objects.ClientObject;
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
    private final FlashbackScreen flashback;
    private final JumpPanel jump = new JumpPanel();
    private final Map<DeclaredPanel, WindowPanel> pluginPanels = new HashMap<>();
    private @Nullable WidgetContext context;
    private @Nullable Desktop desktop;
    private @Nullable HoverName hover;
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
                                new SavedInventories(services.folders().settings()),
                                () -> desktop().snapBack(),
                                services.sessions()::leave,
                                services::quit));
        this.screens =
                new Screens(
                        services.sessions(), services.keys(), services::quit, actions, preferences);
        set.panels().add(jump);
        flashback =
                new FlashbackScreen(services, actions, set.arrangement(), () -> desktop().theme());
        set.panels().addAll(flashback.panels());
        set.panels().forEach(this::registerKeys);
        register(
                new Hotkey(
                        "select.use",
                        "Use the selection",
                        "R",
                        world -> world.selection().ifPresent(thing -> use(world, thing))),
                true);
        SceneInput.listen(services.stage(), this::hear);
        services.stage().addCaptureListener(new SecondClickGuard());
        services.stage().addAction(Actions.forever(Actions.run(this::catchUp)));
        register(
                new Hotkey(
                        "panels.close",
                        "Cancel, close a panel, or select nothing",
                        "Escape",
                        _ -> escape()),
                true);
        watchKeyboard();
    }

    private void watchKeyboard() {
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
                                                        && screens.confirm())
                                                || (key == Input.Keys.ESCAPE && screens.goBack());
                                if (isTaken) {
                                    // A field that has the keyboard would act on the key too.
                                    event.stop();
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
            kinds.add(LeftWorld.class);
            shownWorld.listen(kinds, set::hear);
            // The spell table is large, so it is read and indexed before a frame needs it.
            actions.compute(() -> set.iconsAndSpells().spell(new SpellId(1)), _ -> {});
        }
        flashback.show(shownWorld);
        set.chat().endReplay();
        if (shownWorld instanceof ReplayView replay) {
            set.chat().follow(replay, LocalTime.MIDNIGHT, actions::changed);
        }
        if (shownWorld instanceof LiveView playing) {
            playing.interpreter()
                    .add(
                            new ChatBoxCommands(
                                            set.chat(),
                                            services.folders().settings().resolve("logs"),
                                            services.background())
                                    .topic());
            playing.onNews(set::print);
        }
    }

    @Override
    public void update(float seconds) {
        flashback.update();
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
            hover().look(world);
            if (world != null) {
                set.huntPlan().follow(world);
            }
        }
        hover().follow();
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
    public void inform(String text) {
        set.chat().inform(text);
        actions.changed();
    }

    @Override
    public void notice(String text) {
        actions.complain(text);
        if (actions.source().isEmpty()) {
            set.chat().complain(Formats.sentence(text));
        }
    }

    @Override
    public void dispose() {
        if (desktop != null) {
            desktop.dispose();
        }
        if (hover != null) {
            hover.hide();
        }
        desktop = null;
        hover = null;
        context = null;
    }

    @Override
    public Consumer<Draggable> sceneAt(float x, float y) {
        var under = services.picking().receiverAt(x, y);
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
                            actions::changed,
                            services::newFigureScene);
            desktop = new Desktop(services.stage(), context, set.arrangement(), this);
            set.panels().forEach(desktop::add);
        }
        return desktop;
    }

    private HoverName hover() {
        if (hover == null) {
            hover = new HoverName(services, Objects.requireNonNull(context));
        }
        return hover;
    }

    /**
     * The stage acts before each press, which so meets the panels as the presses before it left
     * them.
     */
    private void catchUp() {
        if (actions.revision() != shownRevision) {
            update(0);
        }
    }

    private void hear(SceneInput input) {
        switch (input) {
            case SceneInput.Used(var guid) ->
                    press(world -> world.object(guid).ifPresent(thing -> use(world, thing)), true);
            case SceneInput.Examined(var guid) ->
                    press(
                            world ->
                                    world.object(guid).ifPresent(panel(TargetPanel.class)::examine),
                            true);
            case SceneInput.RanOff() -> actions.orders().cancel(Orders.Kind.PURSUIT);
            case SceneInput.JumpCharged(double power) ->
                    jump.charge(actions.bot().isPresent() ? power : 0);
        }
    }

    private void use(WorldSnapshot world, ClientObject thing) {
        if (actions.bot().isEmpty() || thing.guid().equals(world.player().guid())) {
            return;
        }
        if (world.isCarried(thing.guid())) {
            set.slots().use(world, thing);
        } else if (Filters.monster().test(thing)) {
            panel(CombatPanel.class).attack(world, Optional.of(thing));
        } else {
            panel(TargetPanel.class).use(world, thing);
        }
    }

    private <T> T panel(Class<T> type) {
        return set.panels().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }

    private Optional<ReplayView> watched() {
        return services.sessions()
                .shownWorld()
                .filter(ReplayView.class::isInstance)
                .map(ReplayView.class::cast)
                .or(services.flashback()::replay);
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
    private void press(Consumer<WorldSnapshot> press, boolean needsCharacter) {
        services.sessions()
                .shownWorld()
                .map(now ->
                        now instanceof LiveView playing ? playing.worldOnceSelected() : now.world())
                .filter(world -> world.isInWorld() || !needsCharacter)
                .ifPresent(press);
        actions.changed();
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
                                () -> press(press, needsCharacter),
                                keys.toArray(String[]::new));
    }

    /**
     * A question goes first, then orders, then panels. A fight outlasts the panels, which are often
     * opened in one.
     */
    private void escape() {
        var orders = actions.orders();
        var question = panel(ConfirmationPanel.class);
        if (question.isAsking()) {
            question.closed();
        } else if (actions.cautions().cancelExamining()
                || orders.has(Orders.Kind.DEED)
                || orders.has(Orders.Kind.MOVE)) {
            orders.cancelAll();
        } else {
            desktop()
                    .front()
                    .ifPresentOrElse(
                            panel -> set.arrangement().setOpen(panel, false),
                            () -> {
                                orders.cancelAll();
                                actions.select(ObjectGuid.NONE);
                            });
        }
    }
}
