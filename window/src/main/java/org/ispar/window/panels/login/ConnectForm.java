package org.ispar.window.panels.login;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.field;
import static org.ispar.window.panels.view.Views.labelled;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ispar.client.ConnectOptions;
import org.ispar.protocol.packet.LoginRequest;
import org.ispar.window.panels.base.PanelSettings;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.View;
import org.jspecify.annotations.Nullable;

/** Server, account and password. The first two are remembered; the password never is. */
final class ConnectForm {
    private static final String SERVER_KEY = "connect.server";
    private static final String ACCOUNT_KEY = "connect.account";

    private final PanelSettings preferences;
    private final Consumer<ConnectOptions> connect;
    private final Draft server = Draft.of(260);
    private final Draft account = Draft.of(100);
    private final Draft password = Draft.secret(LoginRequest.MAX_PASSWORD_LENGTH);
    private Optional<ConnectOptions> given = Optional.empty();
    private @Nullable String mistake;

    ConnectForm(PanelSettings preferences, Consumer<ConnectOptions> connect) {
        this.preferences = preferences;
        this.connect = connect;
    }

    /** Fills it in from the command line or the last try, or else from the last run. */
    void open(Optional<ConnectOptions> last) {
        given = last;
        var named = last.filter(options -> options.server().isPresent());
        server.set(
                named.flatMap(ConnectOptions::server)
                        .or(() -> preferences.get(SERVER_KEY))
                        .orElse(""));
        account.set(
                named.flatMap(ConnectOptions::account)
                        .or(() -> preferences.get(ACCOUNT_KEY))
                        .orElse(""));
        mistake = null;
        Stream.of(server, account)
                .filter(draft -> draft.text().isEmpty())
                .findFirst()
                .orElse(password)
                .focus();
    }

    View view(Optional<String> problem) {
        return column(
                        labelled("Server", field(server, "host:port", this::submit)),
                        labelled("Account", field(account, "Account name", this::submit)),
                        labelled("Password", field(password, "Password", this::submit)),
                        Screens.trouble(Optional.ofNullable(mistake).or(() -> problem)),
                        button("Connect", this::submit).chosen(true),
                        button(
                                "Play in the practice world",
                                () -> start(ConnectOptions.practice())))
                .gap(10);
    }

    private void submit() {
        var address = server.text().strip();
        var name = account.text().strip();
        if (address.isEmpty() || name.isEmpty() || password.text().isEmpty()) {
            mistake = "Fill in the server, the account and the password.";
            return;
        }
        try {
            var options = ConnectOptions.server(address, name, password.text());
            var sameServer = given.filter(before -> before.server().equals(Optional.of(address)));
            options =
                    sameServer.flatMap(ConnectOptions::dats).map(options::withDats).orElse(options);

            options =
                    sameServer
                            .filter(before -> before.account().equals(Optional.of(name)))
                            .flatMap(ConnectOptions::character)
                            .map(options::withCharacter)
                            .orElse(options);
            preferences.set(SERVER_KEY, address);
            preferences.set(ACCOUNT_KEY, name);
            mistake = null;
            start(options);
        } catch (IllegalArgumentException e) {
            mistake = e.getMessage();
        }
    }

    /**
     * The command line's other wishes hold for any server. The password is for this login alone.
     */
    private void start(ConnectOptions chosen) {
        var options =
                given.flatMap(ConnectOptions::recording).map(chosen::withRecording).orElse(chosen);
        password.set("");
        connect.accept(
                given.filter(ConnectOptions::reconnects).isPresent()
                        ? options.withReconnection()
                        : options);
    }
}
