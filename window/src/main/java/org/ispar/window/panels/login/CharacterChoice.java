package org.ispar.window.panels.login;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.ispar.client.Bot;
import org.ispar.commands.text.SafeText;
import org.ispar.core.identity.PlayerNames;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.creation.CharacterEditor;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** The account's characters: entering the world as one, and the way to making or deleting one. */
final class CharacterChoice implements ScreenPage {
    private static final int MAX_NAME_LENGTH = 64;

    private final PanelActions actions;
    private final Consumer<String> enter;
    private final Runnable leave;
    private final Draft typedName = Draft.of(MAX_NAME_LENGTH);
    private String chosen = "";
    private @Nullable String toDelete;
    private @Nullable CharacterEditor editor;

    CharacterChoice(PanelActions actions, Consumer<String> enter, Runnable leave) {
        this.actions = actions;
        this.enter = enter;
        this.leave = leave;
    }

    @Override
    public void open() {
        toDelete = null;
        editor = null;
    }

    @Override
    public View view(@Nullable View trouble) {
        if (editor != null) {
            return editor.view(trouble);
        }
        return toDelete == null
                ? actions.bot().map(account -> choice(account, trouble)).orElse(row())
                : deletion(toDelete, trouble);
    }

    /** Enters the world as the chosen character, if the list is shown and has one. */
    @Override
    public boolean confirm() {
        var names = actions.bot().map(Bot::characters).orElse(List.of());
        if (editor != null || toDelete != null || names.isEmpty()) {
            return false;
        }
        enter.accept(current(names));
        return true;
    }

    /** Not from the editor, where one key would lose all that was chosen. */
    @Override
    public boolean goBack() {
        if (editor != null) {
            return false;
        }
        if (toDelete == null) {
            leave.run();
        }
        toDelete = null;
        return true;
    }

    private String current(List<String> names) {
        return names.contains(chosen) || names.isEmpty() ? chosen : names.getFirst();
    }

    private View choice(Bot account, @Nullable View trouble) {
        var names = account.characters();
        var current = current(names);
        var rows = new ArrayList<View>();
        for (var one : names) {
            rows.add(
                    entry(
                                    one.equals(current),
                                    new View.Sized(strong(SafeText.escape(one)), View.GROW, 26))
                            .with(
                                    MouseActions.NONE
                                            .onClick(() -> chosen = one)
                                            .onUse(() -> enter.accept(one))));
        }
        for (var one : account.deletedCharacters()) {
            rows.add(
                    entry(
                            false,
                            text(SafeText.escape(one)).in(ThemeColour.DISABLED).grow(),
                            button("Restore", () -> actions.ask(bot -> bot.restoreCharacter(one)))
                                    .small()));
        }
        return ScreenPage.titled(
                NARROW,
                // Delete is up here, far from the Options panel's Log off, which leads to this
                // page.
                row(
                        faint(
                                        "Your characters on "
                                                + SafeText.escape(
                                                        account.serverName().orElse("this server")))
                                .grow(),
                        button("Delete…", () -> askToDelete(current))
                                .small()
                                .enabled(!names.isEmpty())),
                list(220, rows, "You have no character yet."),
                trouble,
                button("Enter the world", () -> enter.accept(current))
                        .chosen(true)
                        .enabled(!names.isEmpty()),
                row(
                        button("New character", () -> edit(account)).grow(),
                        button("Log out", leave).grow()));
    }

    private void edit(Bot account) {
        editor =
                new CharacterEditor(
                        actions,
                        account.creation(),
                        made -> {
                            made.ifPresent(name -> chosen = name);
                            editor = null;
                        });
    }

    private void askToDelete(String name) {
        toDelete = name;
        typedName.set("");
        typedName.focus();
    }

    /** No number of clicks deletes: the name has to be typed. */
    private View deletion(String name, @Nullable View trouble) {
        BooleanSupplier isTyped = () -> PlayerNames.areSame(typedName.text(), name);
        Runnable delete =
                () -> {
                    if (isTyped.getAsBoolean() && name.equals(toDelete)) {
                        toDelete = null;
                        actions.ask(bot -> bot.deleteCharacter(name));
                    }
                };
        return ScreenPage.headed(
                "Delete " + SafeText.escape(name) + "?",
                NARROW,
                remark(
                        "It goes with all that it owns. Most servers can restore it for an hour, and the practice world until you quit. Type its name to go on."),
                field(typedName, "The character's name", delete),
                trouble,
                row(
                        button("Keep it", () -> toDelete = null).chosen(true).grow(),
                        button("Delete it", delete).enabled(isTyped.getAsBoolean()).grow()));
    }
}
