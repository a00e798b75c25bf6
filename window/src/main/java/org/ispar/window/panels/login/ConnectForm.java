package org.ispar.window.panels.login;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.labelled;
import static org.ispar.window.panels.view.Views.row;

import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.settings.Profiles.Profile;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.View;
import org.jspecify.annotations.Nullable;

/** Server, account and password. The password is for one login, and is never kept. */
final class ConnectForm implements ScreenPage {
    static final Profile BLANK = new Profile("", null, null, null, null);

    private final PanelActions actions;
    private final Consumer<ConnectOptions> connect;
    private final Runnable back;
    private final Draft server = Draft.of(260);
    private final Draft account = Draft.of(LoginRequest.MAX_ACCOUNT_LENGTH);
    private final Draft password = Draft.secret(LoginRequest.MAX_PASSWORD_LENGTH);
    private final Draft name = Draft.of(100);
    private Profile given = BLANK;

    ConnectForm(PanelActions actions, Consumer<ConnectOptions> connect, Runnable back) {
        this.actions = actions;
        this.connect = connect;
        this.back = back;
    }

    void fillIn(Profile login) {
        given = login;
        server.set(Objects.requireNonNullElse(login.server(), ""));
        account.set(Objects.requireNonNullElse(login.account(), ""));
        password.set("");
        name.set(login.name());
    }

    /** What the login is to be saved as; it may be blank. */
    String name() {
        return name.text().strip();
    }

    @Override
    public void open() {
        Stream.of(server, account)
                .filter(draft -> draft.text().isEmpty())
                .findFirst()
                .orElse(password)
                .focus();
    }

    @Override
    public View view(@Nullable View trouble) {
        return ScreenPage.headed(
                "Log in",
                NARROW,
                labelled("Server", field(server, "host:port", this::submit)),
                labelled("Account", field(account, "Account name", this::submit)),
                labelled(
                        "Password, which is never saved",
                        field(password, "Password", this::submit)),
                labelled(
                        "Name in your list, and for --profile",
                        field(name, "Optional", this::submit)),
                trouble,
                row(
                        button("Back", back).grow(),
                        button("Connect", this::submit).chosen(true).grow()));
    }

    private void submit() {
        var address = server.text().strip();
        var user = account.text().strip();
        if (address.isEmpty() || user.isEmpty() || password.text().isEmpty()) {
            actions.complain("Fill in the server, the account and the password.");
            return;
        }
        try {
            var options = ConnectOptions.server(address, user, password.text());
            if (address.equals(given.server()) && given.dats() != null) {
                options = options.withDats(Path.of(given.dats()));
            }
            if (address.equals(given.server())
                    && user.equals(given.account())
                    && given.character() != null) {
                options = options.withCharacter(given.character());
            }
            password.set("");
            connect.accept(options);
        } catch (IllegalArgumentException e) {
            actions.complain(String.valueOf(e.getMessage()));
        }
    }
}
