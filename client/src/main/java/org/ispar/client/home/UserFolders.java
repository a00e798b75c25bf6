package org.ispar.client.home;

import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The user's folders, where each system expects them. {@code ISPAR_HOME} puts both under one
 * folder.
 *
 * @param settings what the user would miss: settings, profiles and plugins
 * @param cache what can be made again
 */
public record UserFolders(Path settings, Path cache) {
    public static UserFolders ofThisUser() {
        return of(
                System.getenv(),
                System.getProperty("os.name", ""),
                Path.of(System.getProperty("user.home", ".")));
    }

    /** What a shell means by {@code ~}. Java's own {@code user.home} ignores {@code HOME}. */
    public static Path home() {
        var account = Path.of(System.getProperty("user.home", "."));
        return File.separatorChar == '/'
                ? folder(System.getenv(), "HOME").orElse(account)
                : account;
    }

    public static UserFolders under(String home) {
        return new UserFolders(Path.of(home), Path.of(home, "cache"));
    }

    static UserFolders of(Map<String, String> environment, String system, Path account) {
        var chosen = environment.getOrDefault("ISPAR_HOME", "");
        if (!chosen.isEmpty()) {
            return under(chosen);
        }
        var name = system.toLowerCase(Locale.ROOT);
        var home = folder(environment, "HOME").orElse(account);
        if (name.startsWith("windows")) {
            return ours(
                    folder(environment, "APPDATA").orElse(account),
                    folder(environment, "LOCALAPPDATA").orElse(account));
        }
        if (name.startsWith("mac")) {
            return ours(
                    home.resolve("Library/Application Support"), home.resolve("Library/Caches"));
        }
        return ours(
                folder(environment, "XDG_CONFIG_HOME").orElse(home.resolve(".config")),
                folder(environment, "XDG_CACHE_HOME").orElse(home.resolve(".cache")));
    }

    private static UserFolders ours(Path settings, Path cache) {
        return new UserFolders(settings.resolve("ispar"), cache.resolve("ispar"));
    }

    private static Optional<Path> folder(Map<String, String> environment, String variable) {
        return Optional.ofNullable(environment.get(variable))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    }
}
