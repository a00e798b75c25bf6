package org.ispar.cli.export.content;

import java.util.Comparator;
import org.ispar.commands.json.AppraisalJson;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;

/** How the export names and orders properties. */
public final class PropertyNames {
    static final Comparator<Named> ORDER =
            Comparator.comparing(PropertyNames::kindOf).thenComparingInt(Named::value);

    private PropertyNames() {}

    /** As an appraisal's JSON has them: {@code int.armorLevel}. */
    public static String of(Named key) {
        return key instanceof ClassTrait ? Names.key(key) : kindOf(key) + "." + Names.key(key);
    }

    private static String kindOf(Named key) {
        return switch (key) {
            case Attribute _ -> "attribute";
            case Vital _ -> "vital";
            case ClassTrait _ -> "trait";
            default -> AppraisalJson.kindOf(key);
        };
    }
}
