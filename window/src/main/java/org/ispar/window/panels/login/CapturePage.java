package org.ispar.window.panels.login;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.ispar.window.launcher.FileDialogs;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PathField;
import org.ispar.window.panels.view.View;
import org.jspecify.annotations.Nullable;

/** Asks for a capture to watch. */
final class CapturePage implements ScreenPage {
    private final PathField file;
    private final Runnable back;

    CapturePage(PanelActions actions, Consumer<Path> watch, Runnable back) {
        this.file =
                new PathField(
                        "A .pcap or .pcapng file",
                        () -> FileDialogs.file("Captures", "pcap,pcapng,cap,gz,zip,7z"),
                        actions,
                        watch);
        this.back = back;
    }

    @Override
    public void open() {
        file.focus();
    }

    @Override
    public View view(@Nullable View trouble) {
        return ScreenPage.headed(
                "Watch a capture",
                WIDE - 160,
                remark("A recording of a session, made by Wireshark or by 'ispar play --record'."),
                file.view(file::browse),
                trouble,
                row(
                        button("Back", back).grow(),
                        button("Watch", () -> file.submit(file::browse)).chosen(true).grow()));
    }
}
