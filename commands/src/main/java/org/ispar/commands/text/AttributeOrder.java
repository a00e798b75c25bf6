package org.ispar.commands.text;

import java.util.List;
import org.ispar.core.terms.Attribute;

/** The order in which the game lists attributes, which is not that of their numbers. */
public final class AttributeOrder {
    public static final List<Attribute> SHOWN =
            List.of(
                    Attribute.STRENGTH,
                    Attribute.ENDURANCE,
                    Attribute.COORDINATION,
                    Attribute.QUICKNESS,
                    Attribute.FOCUS,
                    Attribute.SELF);

    private AttributeOrder() {}
}
