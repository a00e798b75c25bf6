package org.ispar.cli.connect;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.ispar.cli.io.Failure;
import org.ispar.commands.settings.SettingsFile;

/**
 * Saved sets of connection flags, under keys such as {@code home.server}. A password is never among
 * them.
 */
final class Profiles {
    private final SettingsFile file;

    Profiles(Path settingsFolder, Consumer<String> warnings) {
        file = new SettingsFile(settingsFolder.resolve("profiles.json"), warnings);
    }

    /** The flags of a profile, by their names without the dashes. */
    Map<String, String> read(String profile) {
        var flags = new TreeMap<String, String>();
        file.all()
                .forEach((key, value) -> {
                    if (profileOf(key).equals(profile)) {
                        flags.put(key.substring(profile.length() + 1), value);
                    }
                });
        if (flags.isEmpty()) {
            var known =
                    file.all().keySet().stream()
                            .map(Profiles::profileOf)
                            .distinct()
                            .collect(Collectors.joining(", "));
            throw new Failure(
                    "there is no profile '"
                            + profile
                            + "'. "
                            + (known.isEmpty()
                                    ? "Save one with --save-profile NAME."
                                    : "There are: " + known + "."));
        }
        return flags;
    }

    void save(String profile, Map<String, String> flags) {
        file.update(values -> {
            values.keySet().removeIf(key -> profileOf(key).equals(profile));
            flags.forEach((flag, value) -> values.put(profile + "." + flag, value));
        });
    }

    private static String profileOf(String key) {
        return key.contains(".") ? key.substring(0, key.lastIndexOf('.')) : ".";
    }
}
