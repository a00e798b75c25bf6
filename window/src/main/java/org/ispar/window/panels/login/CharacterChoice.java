package org.ispar.window.panels.login;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.labelled;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.ispar.client.Bot;
import org.ispar.client.NewCharacter;
import org.ispar.client.Profession;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.ConfirmButtons;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;

/** The account's characters, and the form that makes another. */
final class CharacterChoice {
    private static final List<Heritage> HERITAGES =
            List.of(Heritage.ALUVIAN, Heritage.GHARUNDIM, Heritage.SHO, Heritage.VIAMONTIAN);
    private static final int MAX_NAME_LENGTH = 32;

    private final PanelActions actions;
    private final Consumer<String> enter;
    private final Runnable leave;
    private final Draft name = Draft.of(MAX_NAME_LENGTH);
    private final ConfirmButtons confirmButtons = new ConfirmButtons();
    private String chosen = "";
    private boolean isCreating;
    private Heritage heritage = Heritage.ALUVIAN;
    private Gender gender = Gender.MALE;
    private Profession profession = Profession.SOLDIER;

    CharacterChoice(PanelActions actions, Consumer<String> enter, Runnable leave) {
        this.actions = actions;
        this.enter = enter;
        this.leave = leave;
    }

    View view(Bot bot, Optional<String> problem) {
        return isCreating ? creation(problem) : choice(bot, problem);
    }

    /** Enters the world as the chosen character, if the list is shown and has one. */
    boolean confirm(Bot account) {
        var names = account.characters();
        if (isCreating || names.isEmpty()) {
            return false;
        }
        enter.accept(current(names));
        return true;
    }

    private String current(List<String> names) {
        return names.contains(chosen) || names.isEmpty() ? chosen : names.getFirst();
    }

    private View choice(Bot account, Optional<String> problem) {
        var names = account.characters();
        var current = current(names);
        var rows = new ArrayList<View>();
        for (var one : names) {
            rows.add(
                    entry(one.equals(current), new View.Sized(strong(one), View.GROW, 26))
                            .with(
                                    MouseActions.NONE
                                            .onClick(() -> chosen = one)
                                            .onUse(() -> enter.accept(one))));
        }
        for (var one : account.deletedCharacters()) {
            rows.add(
                    entry(
                            false,
                            text(one).in(ThemeColour.DISABLED).grow(),
                            button("Restore", () -> actions.ask(bot -> bot.restoreCharacter(one)))
                                    .small()));
        }
        return column(
                        labelled(
                                "Your characters on " + account.serverName().orElse("this server"),
                                list(190, rows, "You have no character yet.")),
                        Screens.trouble(problem),
                        button("Enter the world", () -> enter.accept(current))
                                .chosen(true)
                                .enabled(!names.isEmpty()),
                        row(
                                button(
                                                "New character",
                                                () -> {
                                                    isCreating = true;
                                                    name.focus();
                                                })
                                        .grow(),
                                confirmButtons
                                        .button(
                                                current,
                                                "Delete",
                                                () ->
                                                        actions.ask(bot ->
                                                                bot.deleteCharacter(current)))
                                        .enabled(!names.isEmpty()),
                                button("Log out", leave)))
                .gap(10);
    }

    private View creation(Optional<String> problem) {
        return column(
                        labelled("Name", field(name, "Character name", this::create)),
                        labelled(
                                "People",
                                tabs(4, HERITAGES, heritage, Names::of, one -> heritage = one)),
                        labelled(
                                "Gender",
                                tabs(
                                        2,
                                        List.of(Gender.MALE, Gender.FEMALE),
                                        gender,
                                        Names::of,
                                        one -> gender = one)),
                        labelled(
                                "Profession",
                                tabs(
                                        4,
                                        List.of(Profession.values()),
                                        profession,
                                        Formats::title,
                                        one -> profession = one)),
                        Screens.trouble(problem),
                        row(
                                button("Back", () -> isCreating = false).grow(),
                                button("Create", this::create)
                                        .chosen(true)
                                        .enabled(!name.text().isBlank())
                                        .grow()))
                .gap(10);
    }

    private void create() {
        var wanted = name.text().strip();
        actions.act(
                bot ->
                        bot.createCharacter(
                                NewCharacter.named(wanted)
                                        .with(heritage)
                                        .with(gender)
                                        .with(profession)),
                worked -> {
                    if (worked) {
                        isCreating = false;
                        chosen = wanted;
                        name.set("");
                    }
                });
    }
}
