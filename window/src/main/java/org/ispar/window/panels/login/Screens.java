package org.ispar.window.panels.login;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.text;

import java.nio.file.Path;
import java.util.Optional;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.find.SavedInventories;
import org.ispar.commands.settings.Profiles.Profile;
import org.ispar.commands.text.SafeText;
import org.ispar.window.keys.KeyBindings;
import org.ispar.window.launcher.SampleCapture;
import org.ispar.window.launcher.ServerList;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelSettings;
import org.ispar.window.panels.find.FindForm;
import org.ispar.window.panels.tools.ReplayPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.sessions.LiveView;
import org.ispar.window.sessions.Phase;
import org.ispar.window.sessions.ReplayView;
import org.ispar.window.sessions.Sessions;
import org.ispar.window.sessions.StartMode;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** The screen for each phase in which there is no world to play in, and the ways between them. */
public final class Screens {
    private static final String SERVER_LIST_KEY = "server-list";

    private final Sessions sessions;
    private final PanelActions actions;
    private final SavedLogins logins;
    private final ScreenPage start;
    private final ConnectForm form;
    private final ScreenPage serverList;
    private final ScreenPage capture;
    private final ScreenPage datFolder;
    private final ScreenPage characters;

    /** What is shown while nothing is under way. */
    private @Nullable ScreenPage idle;

    private @Nullable ScreenPage shown;
    private @Nullable Phase phase;
    private @Nullable String complaint;
    private boolean isProblemSeen;

    public Screens(
            Sessions sessions,
            KeyBindings keys,
            Runnable quit,
            PanelActions actions,
            PanelSettings preferences) {
        this.sessions = sessions;
        this.actions = actions;
        logins = new SavedLogins(sessions::profiles, preferences, actions);
        form = new ConnectForm(actions, this::connect, this::goToStart);
        capture = new CapturePage(actions, this::watch, this::goToStart);
        serverList =
                new ServerListPage(
                        actions,
                        preferences.get(SERVER_LIST_KEY).orElse(ServerList.USUAL_ADDRESS),
                        server ->
                                logIn(
                                        new Profile(
                                                server.name(), server.address(), null, null, null)),
                        this::goToStart);
        var find =
                new FindPage(
                        new FindForm(actions, new SavedInventories(sessions.folders().settings())),
                        this::goToStart);
        datFolder = new DatFolderPage(sessions, actions);
        characters = new CharacterChoice(actions, sessions::enter, sessions::leave);
        start =
                new StartPage(
                        logins,
                        keys,
                        new StartPage.Ways(
                                this::practise,
                                () -> goTo(this::startingOver),
                                this::logIn,
                                () -> goTo(serverList),
                                () -> goTo(capture),
                                this::watchSample,
                                () -> goTo(find),
                                quit));
        actions.onComplaint(reason -> complaint = reason);
    }

    /** Null while the panels have the screen. */
    public @Nullable View view() {
        var page = page();
        var trouble =
                Optional.ofNullable(complaint)
                        .or(() -> sessions.problem().filter(_ -> !isProblemSeen))
                        .map(reason ->
                                remark(Formats.sentence(SafeText.escape(reason)))
                                        .in(ThemeColour.BAD))
                        .orElse(null);
        if (page != null) {
            return page.view(trouble);
        }
        return switch (sessions.phase()) {
            case OPENING -> waiting("Opening the game's files…", sessions.progress());
            case CONNECTING ->
                    waiting(
                            "Connecting to "
                                    + sessions.options()
                                            .flatMap(ConnectOptions::server)
                                            .orElse("the practice world")
                                    + "…",
                            0);
            case LOST ->
                    ScreenPage.titled(
                            ScreenPage.NARROW,
                            text("Disconnected").in(TextStyle.HEADING).flowing(View.Flow.CENTRE),
                            trouble,
                            button("Reconnect", sessions::reconnect).chosen(true),
                            button("Back to the start", sessions::leave));
            case WATCHING -> emptyReplay();
            default -> null;
        };
    }

    /** Enter was pressed. Tells whether the screen took it. */
    public boolean confirm() {
        var before = shown;
        // The Enter that leads to a page must not also answer it.
        return before != null && before.equals(page()) && before.confirm();
    }

    /** Escape was pressed. Tells whether it led back. */
    public boolean goBack() {
        var page = page();
        if (page != null && page.goBack()) {
            return true;
        }
        boolean isAway = sessions.phase() == Phase.IDLE && !start.equals(idle);
        if (isAway) {
            goToStart();
        }
        return isAway;
    }

    /** The page that this phase has, if any, which is opened if it is new. */
    private @Nullable ScreenPage page() {
        var now = sessions.phase();
        if (now != phase) {
            phase = now;
            complaint = null;
            isProblemSeen = false;
            if (now == Phase.CHOOSING || now == Phase.PLAYING || now == Phase.WATCHING) {
                arrive();
            }
        }
        var page =
                switch (now) {
                    case IDLE -> idle == null ? firstPage() : idle;
                    case NEEDS_DATS -> datFolder;
                    case CHOOSING -> characters;
                    default -> null;
                };
        if (page != null && !page.equals(shown)) {
            page.open();
        }
        shown = page;
        return page;
    }

    /** The form, if the command line names a server: its login has yet to work. */
    private ScreenPage firstPage() {
        var named = sessions.options().filter(options -> options.server().isPresent());
        named.ifPresent(options ->
                form.fillIn(
                        new Profile(
                                "",
                                options.server().orElse(null),
                                options.account().orElse(null),
                                options.character().orElse(null),
                                options.dats().map(Path::toString).orElse(null))));
        idle = named.isPresent() ? form : start;
        return idle;
    }

    /** What was tried has worked, so leaving it leads to the start. */
    private void arrive() {
        if (form.equals(idle) && sessions.shownWorld().orElse(null) instanceof LiveView playing) {
            logins.remember(form.name(), playing.options());
        }
        idle = start;
    }

    private void goTo(ScreenPage page) {
        idle = page;
        complaint = null;
        isProblemSeen = true;
    }

    private void goToStart() {
        goTo(start);
    }

    private void logIn(Profile login) {
        form.fillIn(login);
        goTo(form);
    }

    private void practise() {
        goToStart();
        connect(ConnectOptions.practice());
    }

    private void connect(ConnectOptions options) {
        phase = null; // It may fail before the next look at the phase.
        sessions.connect(options);
    }

    private void watch(Path file) {
        phase = null;
        sessions.begin(new StartMode.Watch(file, null));
    }

    private void watchSample() {
        Blocking<Path> copy = () -> SampleCapture.copyTo(sessions.folders().cache());
        actions.compute(copy::orThrow, this::watch);
    }

    private View startingOver(@Nullable View trouble) {
        Runnable startOver =
                () -> {
                    goToStart();
                    phase = null;
                    sessions.startPracticeOver();
                };
        return ScreenPage.headed(
                "Start over?",
                ScreenPage.NARROW,
                remark(
                        "You enter the practice world as a newcomer. The characters that you have there now are set aside, in "
                                + sessions.folders().settings().resolve("practice")
                                + "."),
                trouble,
                row(
                        button("Back", this::goToStart).chosen(true).grow(),
                        button("Start as a newcomer", startOver).grow()));
    }

    private View waiting(String what, double progress) {
        return ScreenPage.titled(
                ScreenPage.NARROW,
                remark(what),
                progress > 0
                        ? bar(
                                "Building the practice world",
                                Formats.percent(progress),
                                progress,
                                ThemeColour.PROGRESS)
                        : null,
                button("Cancel", sessions::leave));
    }

    private @Nullable View emptyReplay() {
        return sessions.shownWorld().orElse(null) instanceof ReplayView replay
                        && !replay.world().isInWorld()
                ? ScreenPage.titled(
                        ScreenPage.NARROW,
                        remark("No character is in the world at this moment."),
                        ReplayPanel.controls(replay),
                        button("Back to the start", sessions::leave))
                : null;
    }
}
