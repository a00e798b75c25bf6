package org.ispar.window.panels.base;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.row;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.ispar.commands.text.TypedPaths;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.View;

/** The name of a file or a folder, typed or picked with the system's dialog. */
public final class PathField {
    /** Empty if the player cancels. */
    public interface Dialog {
        Optional<Path> pick() throws IOException;
    }

    private final Draft draft = Draft.of(4096);
    private final String hint;
    private final Dialog dialog;
    private final PanelActions actions;
    private final Consumer<Path> use;

    public PathField(String hint, Dialog dialog, PanelActions actions, Consumer<Path> use) {
        this.hint = hint;
        this.dialog = dialog;
        this.actions = actions;
        this.use = use;
    }

    /** With nothing typed, Enter does something else. */
    public View view(Runnable ifBlank) {
        return row(
                field(draft, hint, () -> submit(ifBlank)).grow(), button("Browse…", this::browse));
    }

    public void focus() {
        draft.focus();
    }

    public void submit(Runnable ifBlank) {
        if (draft.text().isBlank()) {
            ifBlank.run();
            return;
        }
        try {
            use.accept(TypedPaths.of(draft.text()));
        } catch (InvalidPathException e) {
            actions.complain("nothing can have that name: " + e.getReason() + ".");
        }
    }

    public void browse() {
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
