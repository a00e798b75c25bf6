package org.ispar.window.sessions;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.ispar.client.runtime.ServerAddress;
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

    Optional<Path> folderFor(Optional<String> server) {
        return settings.get(key(server)).map(Path::of);
    }

    void remember(Optional<String> server, Path folder) {
        settings.update(values -> values.put(key(server), folder.toAbsolutePath().toString()));
    }

    private static String key(Optional<String> server) {
        return server.map(address ->
                        SERVER_KEY
                                + ServerAddress.parse(address).toString().toLowerCase(Locale.ROOT))
                .orElse(CAPTURES_KEY);
    }
}
