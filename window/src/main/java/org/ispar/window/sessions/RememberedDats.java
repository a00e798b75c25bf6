package org.ispar.window.sessions;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.find.InventoryKeeper;
import org.ispar.commands.settings.SettingsFile;

/** The DAT folder that has worked for each server, and for captures, which have no server. */
record RememberedDats(SettingsFile settings) {
    private static final String SERVER_KEY = "dats.";
    private static final String CAPTURES_KEY = "dats-for-replays";

    List<String> all() {
        return settings.all().entrySet().stream()
                .filter(entry ->
                        entry.getKey().startsWith(SERVER_KEY)
                                || entry.getKey().equals(CAPTURES_KEY))
                .map(Map.Entry::getValue)
                .toList();
    }

    Optional<Path> folderFor(Optional<ConnectOptions> login) {
        return settings.get(key(login)).map(Path::of);
    }

    void remember(Optional<ConnectOptions> login, Path folder) {
        settings.update(values -> values.put(key(login), folder.toAbsolutePath().toString()));
    }

    private static String key(Optional<ConnectOptions> login) {
        return login.flatMap(InventoryKeeper::serverOf)
                .map(server -> SERVER_KEY + server)
                .orElse(CAPTURES_KEY);
    }
}
