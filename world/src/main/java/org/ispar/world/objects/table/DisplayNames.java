package org.ispar.world.objects.table;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.ispar.core.terms.Material;

/** Puts a thing's material before its name, as the retail client and servers' messages do. */
final class DisplayNames {
    private DisplayNames() {}

    /** The material is said once: a "Foolproof Ruby" of ruby is a "Ruby Foolproof". */
    static String of(String name, Material material) {
        if (material.equals(Material.NONE) || material.name().isEmpty()) {
            return name;
        }
        var prefix = words(material);
        var padded = " " + name.strip() + " ";
        if ((" " + prefix + " ").contains(padded)) {
            return prefix;
        }
        return (prefix + padded.replace(" " + prefix + " ", " ")).strip();
    }

    private static String words(Material material) {
        return Arrays.stream(material.toString().split("_"))
                .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(" "));
    }
}
