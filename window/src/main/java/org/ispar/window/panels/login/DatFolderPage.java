package org.ispar.window.panels.login;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.labelled;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.text;

import java.nio.file.Path;
import java.util.List;
import org.ispar.client.home.UserFolders;
import org.ispar.commands.text.SafeText;
import org.ispar.window.launcher.FileDialogs;
import org.ispar.window.launcher.UsualDatFolders;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PathField;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.panels.view.Views;
import org.ispar.window.sessions.Sessions;
import org.jspecify.annotations.Nullable;

/** Asks where the game's files are, and offers the folders that have some. */
final class DatFolderPage implements ScreenPage {
    private final Sessions sessions;
    private final PanelActions actions;
    private final PathField folder;
    private List<Path> found = List.of();

    DatFolderPage(Sessions sessions, PanelActions actions) {
        this.sessions = sessions;
        this.actions = actions;
        this.folder =
                new PathField(
                        "Folder of the DAT files", FileDialogs::folder, actions, sessions::useDats);
    }

    @Override
    public void open() {
        folder.focus();
        var known = sessions.knownDatFolders();
        actions.compute(
                () -> UsualDatFolders.find(known, System.getenv(), UserFolders.home()),
                folders -> found = folders);
    }

    @Override
    public View view(@Nullable View trouble) {
        boolean isForCapture = sessions.capture().isPresent();
        var rows = found.stream().map(one -> line(one, one.equals(found.getFirst()))).toList();
        return ScreenPage.headed(
                "Where is the game installed?",
                WIDE - 160,
                remark(
                        "Ispar draws the world from the game's own files: choose the folder that holds client_portal.dat. It is remembered for "
                                + (isForCapture ? "captures." : "this server.")),
                // Always there: if the field moved down a row, it would lose the keyboard.
                Views.column(
                        rows.isEmpty()
                                ? null
                                : labelled(
                                        "Found on this machine",
                                        list(Math.min(4, rows.size()) * 29, rows, ""))),
                folder.view(this::useFirst),
                trouble,
                row(
                        button("Back", sessions::leave).grow(),
                        isForCapture
                                ? button("Use the practice DATs", sessions::usePracticeDats).grow()
                                : null,
                        button("Continue", () -> folder.submit(this::useFirst))
                                .chosen(true)
                                .grow()));
    }

    @Override
    public boolean confirm() {
        folder.submit(this::useFirst);
        return true;
    }

    @Override
    public boolean goBack() {
        sessions.leave();
        return true;
    }

    private View line(Path one, boolean isFirst) {
        return entry(isFirst, new View.Sized(text(SafeText.escape(one.toString())), View.GROW, 24))
                .with(MouseActions.NONE.onClick(() -> sessions.useDats(one)));
    }

    private void useFirst() {
        found.stream().findFirst().ifPresentOrElse(sessions::useDats, folder::browse);
    }
}
