package org.ispar.window.panels.login;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.heading;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.space;
import static org.ispar.window.panels.view.Views.spring;
import static org.ispar.window.panels.view.Views.strong;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.commands.settings.Profiles.Profile;
import org.ispar.commands.text.SafeText;
import org.ispar.window.keys.Chord;
import org.ispar.window.keys.KeyBindings;
import org.ispar.window.panels.view.ConfirmButtons;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.jspecify.annotations.Nullable;

/** The first screen: the practice world, the player's servers, and captures. */
final class StartPage implements ScreenPage {
    private static final float COLUMN_HEIGHT = 270;

    /** Where it leads. */
    record Ways(
            Runnable practice,
            Runnable startOver,
            Consumer<Profile> logIn,
            Runnable serverList,
            Runnable capture,
            Runnable sample,
            Runnable find,
            Runnable quit) {}

    private final SavedLogins logins;
    private final KeyBindings keys;
    private final Ways ways;
    private final ConfirmButtons confirmButtons = new ConfirmButtons();

    StartPage(SavedLogins logins, KeyBindings keys, Ways ways) {
        this.logins = logins;
        this.keys = keys;
        this.ways = ways;
    }

    @Override
    public void open() {
        confirmButtons.reset();
        logins.reload();
    }

    @Override
    public boolean confirm() {
        ways.practice().run();
        return true;
    }

    @Override
    public View view(@Nullable View trouble) {
        return ScreenPage.titled(
                WIDE,
                row(
                                new View.Sized(practice(), 280, COLUMN_HEIGHT),
                                new View.Sized(servers(), View.GROW, COLUMN_HEIGHT))
                        .gap(28),
                trouble,
                row(
                        button("Watch a capture", ways.capture()),
                        button("Watch the sample", ways.sample()),
                        button("Find a thing", ways.find()),
                        spring(),
                        button("Quit", ways.quit())));
    }

    private View practice() {
        return column(
                heading("A small world on this machine"),
                new View.Sized(button("Practice", ways.practice()).chosen(true), View.NATURAL, 44),
                space(1),
                hint(
                        "Run and turn",
                        "move.forward",
                        "move.turn-left",
                        "move.back",
                        "move.turn-right"),
                fact("Look around", "Drag the mouse"),
                hint("Select the nearest monster", "select.monster"),
                fact("Attack, pick up or use", "Double click"),
                hint("Your pack", "panel.inventory"),
                hint("All the keys", "panel.keys"),
                space(1),
                row(
                        faint("Your character is kept.").grow(),
                        button("Start over", ways.startOver()).small()));
    }

    /** With the keys as the player has bound them. */
    private View hint(String what, String... ids) {
        return fact(
                what,
                Stream.of(ids)
                        .flatMap(id ->
                                keys.actions().stream().filter(action -> action.id().equals(id)))
                        .flatMap(action -> action.chords().stream().limit(1))
                        .map(Chord::toString)
                        .collect(Collectors.joining(" ")));
    }

    private View servers() {
        return column(
                heading("Your servers and accounts"),
                list(
                        200,
                        logins.all().stream().map(this::login).toList(),
                        "None yet. A login that works is listed here."),
                row(
                        button("Add a server", () -> ways.logIn().accept(ConnectForm.BLANK)).grow(),
                        button("Community's list", ways.serverList()).grow()));
    }

    private View login(Profile profile) {
        var who =
                Stream.of(profile.character(), profile.account())
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining(", "));
        return entry(
                false,
                column(
                                strong(SafeText.escape(profile.name())),
                                faint(SafeText.escape(who + " on " + profile.server())))
                        .gap(0)
                        .with(MouseActions.NONE.onClick(() -> ways.logIn().accept(profile)))
                        .grow(),
                confirmButtons.button(profile, "Forget", () -> logins.forget(profile)).small());
    }
}
