package org.ispar.architecture;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.net.URL;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** What the product's {@code module-info.java} files export, and to whom. */
final class Exports {
    /** By package. An empty set means everyone. */
    private static final Map<String, Set<String>> TARGETS =
            Exports.class
                    .getClassLoader()
                    .resources("module-info.class")
                    .map(Exports::read)
                    .filter(module -> module.name().startsWith("org.ispar."))
                    .flatMap(module -> module.exports().stream())
                    .collect(
                            Collectors.toMap(
                                    ModuleDescriptor.Exports::source,
                                    ModuleDescriptor.Exports::targets));

    private Exports() {}

    static boolean isApi(String packageName) {
        return Set.of().equals(TARGETS.get(packageName));
    }

    static boolean isExportedTo(String packageName, String module) {
        return isApi(packageName) || TARGETS.getOrDefault(packageName, Set.of()).contains(module);
    }

    private static ModuleDescriptor read(URL file) {
        try (var bytes = file.openStream()) {
            return ModuleDescriptor.read(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
