package org.ispar.window.panels.login;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.settings.Profiles.Profile;
import org.ispar.window.panels.ViewSearch;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.View;
import org.junit.jupiter.api.Test;

class ConnectFormTest {
    private final List<ConnectOptions> asked = new ArrayList<>();
    private final ConnectForm form =
            new ConnectForm(new PanelActions(Runnable::run, Runnable::run), asked::add, () -> {});

    @Test
    void aProfileGivesAllButThePasswordWhichIsThenForgotten() {
        form.fillIn(new Profile("home", "127.0.0.1:9000", "mira", "Mira", "dats"));

        field("Password").draft().typed("hunter2");
        field("Password").enter().run();

        assertThat(asked)
                .singleElement()
                .satisfies(options -> {
                    assertThat(options.password()).isEqualTo("hunter2");
                    assertThat(options.character()).contains("Mira");
                    assertThat(options.dats()).contains(Path.of("dats"));
                });
        assertThat(field("Password").draft().text()).isEmpty();
    }

    @Test
    void anotherServerGetsNeitherTheProfilesCharacterNorItsDats() {
        form.fillIn(new Profile("home", "127.0.0.1:9000", "mira", "Mira", "dats"));

        field("host:port").draft().typed("127.0.0.1:9010");
        field("Password").draft().typed("hunter2");
        field("Password").enter().run();

        assertThat(asked.getFirst().character()).isEmpty();
        assertThat(asked.getFirst().dats()).isEmpty();
    }

    @Test
    void theLongestPasswordThatALoginTakesFits() {
        assertThat(field("Password").draft().maxLength()).isEqualTo(255);
    }

    private View.Field field(String hint) {
        return ViewSearch.field(form.view(null), hint);
    }
}
