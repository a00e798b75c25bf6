package org.ispar.commands.plugin;

import java.util.Map;
import java.util.Optional;

/**
 * Text by key, kept between sessions. Each change is saved at once. All of it may take up to 4 MiB.
 */
public interface Settings {
    /** The value of a key, if it has one. */
    Optional<String> get(String key);

    /** Gives a key a value. */
    void put(String key, String value);

    /** Forgets a key. */
    void remove(String key);

    /** A copy of every value, in order of key. */
    Map<String, String> all();
}
