package org.ispar.window.panels.login;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.ispar.client.ConnectOptions;
import org.ispar.client.runtime.ServerAddress;
import org.ispar.commands.settings.Profiles;
import org.ispar.commands.settings.Profiles.Profile;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelSettings;

/** The player's servers and accounts: the console's profiles, and the window's last login. */
final class SavedLogins {
    private static final String SERVER_KEY = "connect.server";
    private static final String ACCOUNT_KEY = "connect.account";

    private final Supplier<Profiles> file;
    private final PanelSettings preferences;
    private final PanelActions actions;
    private List<Profile> profiles = List.of();

    /** The supplier reads the file anew, since the console and other windows change it. */
    SavedLogins(Supplier<Profiles> file, PanelSettings preferences, PanelActions actions) {
        this.file = file;
        this.preferences = preferences;
        this.actions = actions;
    }

    void reload() {
        change(_ -> {});
    }

    /** Each has a server. The last that was used comes first. */
    List<Profile> all() {
        var all = new ArrayList<>(profiles);
        last().ifPresent(last -> {
            if (all.stream().noneMatch(profile -> isSame(profile, last))) {
                all.add(last);
            }
            all.sort(Comparator.comparing(profile -> !isSame(profile, last)));
        });
        return all;
    }

    Optional<Profile> last() {
        var account = preferences.get(ACCOUNT_KEY).orElse("");
        return preferences
                .get(SERVER_KEY)
                .map(server -> new Profile(account + "@" + server, server, account, null, null));
    }

    /** For a login that has worked. With a blank name, one is made up, unless the login has one. */
    void remember(String name, ConnectOptions worked) {
        var server = worked.server().orElseThrow();
        var account = worked.account().orElseThrow();
        preferences.set(SERVER_KEY, server);
        preferences.set(ACCOUNT_KEY, account);
        var login =
                new Profile(
                        name.isEmpty() ? account + "@" + server : name,
                        server,
                        account,
                        null,
                        null);
        var dats = worked.dats().map(folder -> folder.toAbsolutePath().toString()).orElse(null);
        change(saved -> {
            var known =
                    saved.all().stream()
                            .filter(profile -> isSame(profile, login))
                            .filter(profile -> name.isEmpty() || profile.name().equals(name))
                            .findFirst();
            saved.save(
                    new Profile(
                            known.map(Profile::name).orElseGet(() -> freeName(saved, login.name())),
                            server,
                            account,
                            known.map(Profile::character).orElse(null),
                            dats));
        });
    }

    void forget(Profile profile) {
        if (last().filter(last -> isSame(profile, last)).isPresent()) {
            preferences.removeAll(SERVER_KEY);
            preferences.removeAll(ACCOUNT_KEY);
        }
        change(saved -> saved.remove(profile.name()));
    }

    private void change(Consumer<Profiles> change) {
        actions.compute(
                () -> {
                    var saved = file.get();
                    change.accept(saved);
                    return saved.all().stream()
                            .filter(profile -> profile.server() != null)
                            .toList();
                },
                read -> profiles = read);
    }

    /** Another login's profile is never replaced. */
    private static String freeName(Profiles saved, String wanted) {
        var name = wanted;
        for (int number = 2; saved.named(name).isPresent(); number++) {
            name = wanted + " " + number;
        }
        return name;
    }

    private static boolean isSame(Profile one, Profile other) {
        return address(one).equalsIgnoreCase(address(other))
                && String.valueOf(one.account()).equalsIgnoreCase(other.account());
    }

    private static String address(Profile profile) {
        var typed = String.valueOf(profile.server());
        try {
            return ServerAddress.parse(typed).toString();
        } catch (IllegalArgumentException _) {
            return typed;
        }
    }
}
