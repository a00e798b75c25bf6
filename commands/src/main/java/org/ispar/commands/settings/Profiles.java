package org.ispar.commands.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The saved ways to log in, which the console and the window share. They lie under keys such as
 * {@code home.server}.
 */
public final class Profiles {
    /** One way to log in. A password is never part of it. */
    public record Profile(
            String name,
            @Nullable String server,
            @Nullable String account,
            @Nullable String character,
            @Nullable String dats) {}

    private final SettingsFile file;

    /** It reads them once, now. */
    public Profiles(Path settingsFolder, Consumer<String> warnings) {
        file = new SettingsFile(settingsFolder.resolve("profiles.json"), warnings);
    }

    /** In the order of their names. */
    public List<Profile> all() {
        var values = file.all();
        return values.keySet().stream()
                .filter(key -> key.contains("."))
                .map(Profiles::nameIn)
                .distinct()
                .sorted()
                .map(name ->
                        new Profile(
                                name,
                                values.get(name + ".server"),
                                values.get(name + ".account"),
                                values.get(name + ".character"),
                                values.get(name + ".dats")))
                .toList();
    }

    public Optional<Profile> named(String name) {
        return all().stream().filter(profile -> profile.name().equals(name)).findFirst();
    }

    /** It replaces any of the same name. */
    public void save(Profile profile) {
        file.update(values -> {
            remove(values, profile.name());
            BiConsumer<String, @Nullable String> put =
                    (key, value) -> {
                        if (value != null) {
                            values.put(profile.name() + "." + key, value);
                        }
                    };
            put.accept("server", profile.server());
            put.accept("account", profile.account());
            put.accept("character", profile.character());
            put.accept("dats", profile.dats());
        });
    }

    public void remove(String name) {
        file.update(values -> remove(values, name));
    }

    private static void remove(Map<String, String> values, String name) {
        values.keySet().removeIf(key -> key.contains(".") && nameIn(key).equals(name));
    }

    private static String nameIn(String key) {
        return key.substring(0, key.lastIndexOf('.'));
    }
}
