package org.ispar.window.panels.flashback;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.heading;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.text;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ispar.commands.news.News;
import org.ispar.commands.text.SafeText;
import org.ispar.window.panels.base.Arrangement;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.chat.ChatLog;
import org.ispar.window.panels.hud.VitalsPanel;
import org.ispar.window.panels.tools.ReplayPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.services.WindowServices;
import org.ispar.window.sessions.Flashback;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.Phase;
import org.ispar.window.sessions.ReplayView;
import org.ispar.window.sessions.ShownWorld;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.Theme;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.events.ConfirmationAsked;
import org.ispar.world.events.LeftWorld;
import org.ispar.world.events.PlayerDied;
import org.jspecify.annotations.Nullable;

/** Puts the past in place of the game's panels, with the live character's vitals beside it. */
public final class FlashbackScreen {
    /** How long before the key or the death the replay starts. */
    private static final Duration LEAD = Duration.ofSeconds(20);

    private static final Duration WARNED_FOR = Duration.ofSeconds(4);
    private static final float CHAT_HEIGHT = 136;

    private static final PanelSpec SIGN =
            new PanelSpec(
                    "past-sign", "The past", PanelSpec.Kind.GHOST, 0, PanelPosition.top(0, 12));
    private static final PanelSpec NOW =
            new PanelSpec(
                    "past-now", "Now", PanelSpec.Kind.POPUP, 208, PanelPosition.topLeft(10, 10));
    private static final PanelSpec THEN =
            new PanelSpec(
                    "past-then",
                    "Then",
                    PanelSpec.Kind.POPUP,
                    390,
                    PanelPosition.bottom(0, 10, 10));
    private static final PanelSpec CONTROLS =
            new PanelSpec(
                    "past",
                    "What just happened",
                    PanelSpec.Kind.POPUP,
                    340,
                    PanelPosition.bottom(1, -10, 10));

    private final WindowServices services;
    private final PanelActions actions;
    private final Arrangement arrangement;
    private final Flashback flashback;
    private final InputShield shield;
    private final DeathPanel death = new DeathPanel(this::watch);
    private ChatLog chat = new ChatLog();

    /** The latest thing of the present that waits for the player's answer. */
    private @Nullable String waiting;

    private long health;
    private Instant hurt = Instant.MIN;
    private Instant heldBack = Instant.MIN;

    public FlashbackScreen(
            WindowServices services,
            PanelActions actions,
            Arrangement arrangement,
            Supplier<Theme> theme) {
        this.services = services;
        this.actions = actions;
        this.arrangement = arrangement;
        this.flashback = services.flashback();
        this.shield = new InputShield(services, theme, this::leave, () -> heldBack = Instant.now());
        var _ =
                services.keys()
                        .register(
                                "flashback.watch",
                                "Watch what just happened",
                                () -> {
                                    if (flashback.isOpen()) {
                                        leave();
                                    } else {
                                        watch();
                                    }
                                },
                                "F2");
    }

    public List<WindowPanel> panels() {
        return List.of(
                death,
                panel(SIGN, _ -> sign()),
                panel(NOW, this::now),
                panel(THEN, _ -> flashback.replay().map(this::then).orElse(null)),
                panel(CONTROLS, _ -> controls()));
    }

    /** The window shows something else, or nothing. */
    public void show(@Nullable ShownWorld shownWorld) {
        death.closed();
        if (shownWorld instanceof LiveView playing) {
            playing.listen(
                    Set.of(PlayerDied.class, LeftWorld.class),
                    event ->
                            actions.post(() -> {
                                if (event instanceof PlayerDied died) {
                                    death.offer(died);
                                } else {
                                    death.closed();
                                }
                            }));
            playing.listen(Set.of(ChatHeard.class, ConfirmationAsked.class), this::notice);
        }
    }

    /**
     * Once a frame. Whatever the live session needs a screen for, such as a lost connection, ends
     * the flashback.
     */
    public void update() {
        if (shield.hasParent()
                && (!flashback.isOpen() || services.sessions().phase() != Phase.PLAYING)) {
            leave();
        }
    }

    private void notice(Event event) {
        if (event instanceof ConfirmationAsked) {
            actions.post(() -> waiting = "A question waits for you.");
        } else if (event instanceof ChatHeard chat
                && chat.kind() == ChatHeard.Kind.TELL
                && !chat.isOwn()) {
            var sender = SafeText.escape(chat.senderName().orElse("Someone"));
            actions.post(() -> waiting = sender + " has sent you a tell.");
        }
    }

    private void watch() {
        var world = services.sessions().shownWorld().map(ShownWorld::world).orElse(null);
        if (world == null || services.sessions().phase() != Phase.PLAYING) {
            return;
        }
        flashback.open(death.since(world).plus(LEAD), this::narrate);
        death.closed();
        health = 0;
        waiting = null;
        // Whatever was being dragged or typed must not end in the past.
        services.stage().unfocusAll();
        services.keys().releaseAll();
        services.stage().getRoot().addActorAt(0, shield);
        arrangement.showOnly(spec ->
                List.of(SIGN, NOW, THEN, CONTROLS).contains(spec) || spec.id().equals("warning"));
        actions.changed();
    }

    private void leave() {
        flashback.close();
        shield.remove();
        chat = new ChatLog();
        arrangement.showOnly(_ -> true);
        actions.changed();
    }

    private void narrate(ReplayView past) {
        var log = new ChatLog();
        var start = LocalTime.ofInstant(flashback.dateOf(Duration.ZERO), ZoneId.systemDefault());
        log.follow(past, start, actions::changed);
        past.listen(News.kinds(), log::hear);
        chat = log;
    }

    private WindowPanel panel(PanelSpec spec, Function<WorldSnapshot, @Nullable View> content) {
        return new PastPanel(
                spec, world -> flashback.isOpen() ? content.apply(world) : null, this::leave);
    }

    private View sign() {
        var when =
                flashback
                        .replay()
                        .map(past ->
                                "The past: "
                                        + Formats.clock(
                                                Duration.between(
                                                        flashback.dateOf(past.time()),
                                                        Instant.now()))
                                        + " ago")
                        .orElse("Going back…");
        var hint =
                isRecent(heldBack)
                        ? text("Keys don't move your character here. Escape returns to the game.")
                                .in(ThemeColour.TELL)
                        : text("The game goes on. Escape returns to it.");
        return column(
                        heading(when).in(TextStyle.HEADING).flowing(View.Flow.CENTRE),
                        hint.flowing(View.Flow.CENTRE))
                .gap(2);
    }

    private View now(WorldSnapshot world) {
        long current = world.player().health().current();
        if (current < health) {
            hurt = Instant.now();
        }
        health = current;
        return column(
                column(VitalsPanel.bars(world.player())).gap(3),
                isRecent(hurt)
                        ? strong(current == 0 ? "You have died." : "You are being hurt!")
                                .in(ThemeColour.BAD)
                        : null,
                waiting == null ? null : text(waiting).in(ThemeColour.TELL).wrapped());
    }

    private View then(ReplayView past) {
        var world = past.world();
        return column(
                world.isInWorld()
                        ? grid(
                                3,
                                VitalsPanel.bars(world.player()).stream().map(View::grow).toList())
                        : null,
                new View.Transcript(chat.of(ChatLog.Tab.ALL), true, CHAT_HEIGHT, _ -> {}));
    }

    private View controls() {
        return column(
                flashback.replay().map(ReplayPanel::controls).orElse(null),
                button("Back to the game", this::leave).chosen(true));
    }

    private static boolean isRecent(Instant moment) {
        return moment.isAfter(Instant.now().minus(WARNED_FOR));
    }
}
