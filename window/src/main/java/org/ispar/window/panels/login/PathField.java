package org.ispar.window.panels.login;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.row;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.ispar.commands.text.TypedPaths;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.View;

/** The name of a file or a folder, typed or picked with the system's dialog. */
final class PathField {
    /** Empty if the player cancels. */
    interface Dialog {
        Optional<Path> pick() throws IOException;
    }

    private final Draft draft = Draft.of(4096);
    private final String hint;
    private final Dialog dialog;
    private final PanelActions actions;
    private final Consumer<Path> use;

    PathField(String hint, Dialog dialog, PanelActions actions, Consumer<Path> use) {
        this.hint = hint;
        this.dialog = dialog;
        this.actions = actions;
        this.use = use;
    }

    /** With nothing typed, Enter does something else. */
    View view(Runnable ifBlank) {
        return row(
                field(draft, hint, () -> submit(ifBlank)).grow(), button("Browse…", this::browse));
    }

    void focus() {
        draft.focus();
    }

    void submit(Runnable ifBlank) {
        // A path that is copied from a file manager often comes in quotes.
        var typed = draft.text().strip().replaceAll("^\"(.*)\"$|^'(.*)'$", "$1$2");
        if (typed.isEmpty()) {
            ifBlank.run();
            return;
        }
        try {
            use.accept(Path.of(TypedPaths.expanded(typed)));
        } catch (InvalidPathException e) {
            actions.complain("nothing can have that name: " + e.getReason() + ".");
        }
    }

    void browse() {
        try {
            dialog.pick()
                    .ifPresent(picked -> {
                        draft.set(picked.toString());
                        use.accept(picked);
                    });
        } catch (IOException e) {
            actions.complain(String.valueOf(e.getMessage()));
        }
    }
}
