package org.ispar.window.panels.login;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.text;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.text.SafeText;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelSettings;
import org.ispar.window.panels.tools.ReplayPanel;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.sessions.Phase;
import org.ispar.window.sessions.ReplayView;
import org.ispar.window.sessions.Sessions;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** The screen for each phase in which there is no world to play in. */
public final class Screens {
    private static final float WIDTH = 340;

    private final Sessions sessions;
    private final PanelActions actions;
    private final ConnectForm form;
    private final CharacterChoice characters;
    private final Draft folder = Draft.of(4096);
    private @Nullable Phase phase;
    private @Nullable String complaint;

    public Screens(Sessions sessions, PanelActions actions, PanelSettings preferences) {
        this.sessions = sessions;
        this.actions = actions;
        this.form = new ConnectForm(preferences, sessions::connect);
        this.characters = new CharacterChoice(actions, sessions::enter, sessions::leave);
        actions.onComplaint(reason -> complaint = reason);
    }

    /** Null while the panels have the screen. */
    public @Nullable View view() {
        var now = sessions.phase();
        if (now != phase) {
            phase = now;
            complaint = null;
            if (now == Phase.IDLE) {
                form.open(sessions.options());
            } else if (now == Phase.NEEDS_DATS) {
                folder.focus();
            }
        }
        var problem = Optional.ofNullable(complaint).or(sessions::problem);
        var body =
                switch (now) {
                    case IDLE -> form.view(problem);
                    case NEEDS_DATS -> askForDats(problem);
                    case OPENING -> waiting("Opening the game's files…", sessions.progress());
                    case CONNECTING ->
                            waiting(
                                    "Connecting to "
                                            + sessions.options()
                                                    .flatMap(ConnectOptions::server)
                                                    .orElse("the practice world")
                                            + "…",
                                    0);
                    case CHOOSING ->
                            actions.bot().map(bot -> characters.view(bot, problem)).orElse(null);
                    case LOST ->
                            column(
                                            text("Disconnected")
                                                    .in(TextStyle.HEADING)
                                                    .flowing(View.Flow.CENTRE),
                                            trouble(problem),
                                            button("Reconnect", sessions::reconnect).chosen(true),
                                            button("Choose a server", sessions::leave))
                                    .gap(10);
                    case WATCHING -> waitingScreen();
                    case PLAYING -> null;
                };
        return body == null
                ? null
                : column(
                                text("Ispar")
                                        .in(TextStyle.DISPLAY)
                                        .in(ThemeColour.ACCENT)
                                        .flowing(View.Flow.CENTRE),
                                body)
                        .gap(12)
                        .wide(WIDTH);
    }

    static @Nullable View trouble(Optional<String> problem) {
        return problem.map(reason ->
                        remark(Formats.sentence(SafeText.escape(reason))).in(ThemeColour.BAD))
                .orElse(null);
    }

    /** Enter was pressed. Tells whether the screen took it. */
    public boolean confirm() {
        return sessions.phase() == Phase.CHOOSING
                && actions.bot().map(characters::confirm).orElse(false);
    }

    private View askForDats(Optional<String> problem) {
        boolean isForCapture = sessions.capture().isPresent();
        return column(
                        remark(
                                "Where is the game installed? Name the folder that holds client_portal.dat. It is remembered for "
                                        + (isForCapture ? "captures." : "this server.")),
                        field(folder, "Folder of the DAT files", this::useFolder),
                        trouble(problem),
                        row(
                                isForCapture
                                        ? button("Use the practice DATs", sessions::usePracticeDats)
                                                .grow()
                                        : button("Back", sessions::leave).grow(),
                                button("Continue", this::useFolder).chosen(true).grow()))
                .gap(10);
    }

    private void useFolder() {
        // A path that is copied from a file manager often comes in quotes.
        var typed = folder.text().strip().replaceAll("^\"|\"$", "");
        complaint = null;
        // A wrong folder may be refused before the next look at the phase.
        phase = null;
        try {
            sessions.useDats(
                    Path.of(
                            typed.startsWith("~/")
                                    ? System.getProperty("user.home") + typed.substring(1)
                                    : typed));
        } catch (InvalidPathException e) {
            complaint = "That is no folder's name: " + e.getReason() + ".";
            phase = Phase.NEEDS_DATS;
            folder.focus();
        }
    }

    private View waiting(String what, double progress) {
        return column(
                        remark(what),
                        progress > 0
                                ? bar(
                                        "Building the practice world",
                                        Formats.percent(progress),
                                        progress,
                                        ThemeColour.PROGRESS)
                                : null,
                        button("Cancel", sessions::leave))
                .gap(10);
    }

    private @Nullable View waitingScreen() {
        if (sessions.shownWorld().orElse(null) instanceof ReplayView replay
                && !replay.world().isInWorld()) {
            return column(
                            remark("No character is in the world at this moment."),
                            ReplayPanel.controls(replay))
                    .gap(10);
        }
        return null;
    }
}
