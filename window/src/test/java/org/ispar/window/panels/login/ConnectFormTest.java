package org.ispar.window.panels.login;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.window.panels.base.PanelSettings;
import org.ispar.window.panels.view.View;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConnectFormTest {
    @Test
    void itKeepsTheCommandLinesWishesAndForgetsThePassword(@TempDir Path folder) {
        var settings = new SettingsFile(folder.resolve("window.json"), System.err::println);
        var asked = new ArrayList<ConnectOptions>();
        var form = new ConnectForm(new PanelSettings(settings, Runnable::run), asked::add);
        form.open(
                Optional.of(
                        ConnectOptions.server("127.0.0.1:9000", "mira", "unknown")
                                .withReconnection()));
        var passwordRow = (View.Box) ((View.Box) form.view(Optional.empty())).children().get(2);
        var password = (View.Field) passwordRow.children().getLast();

        password.draft().typed("hunter2");
        password.enter().run();

        assertThat(asked)
                .singleElement()
                .satisfies(options -> {
                    assertThat(options.password()).isEqualTo("hunter2");
                    assertThat(options.reconnects()).isTrue();
                });
        assertThat(password.draft().text()).isEmpty();
        assertThat(settings.all().values()).containsExactlyInAnyOrder("127.0.0.1:9000", "mira");
    }

    @Test
    void theLongestPasswordThatALoginTakesFits(@TempDir Path folder) {
        var settings = new SettingsFile(folder.resolve("window.json"), System.err::println);
        var form = new ConnectForm(new PanelSettings(settings, Runnable::run), _ -> {});
        var passwordRow = (View.Box) ((View.Box) form.view(Optional.empty())).children().get(2);
        var password = (View.Field) passwordRow.children().getLast();

        assertThat(password.draft().maxLength()).isEqualTo(255);
    }
}
