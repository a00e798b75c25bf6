package org.ispar.world.objects;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.GuidProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.PositionProperty;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;

/** The game's numbered properties of something. Each is empty if the server never told it. */
public interface PropertySet {
    /** A whole number, or the number of one of the game's enumerations. */
    OptionalInt get(IntProperty key);

    /** A large whole number, such as experience. */
    OptionalLong get(LongProperty key);

    /** A yes or a no. */
    Optional<Boolean> get(BoolProperty key);

    /** A real number. */
    OptionalDouble get(FloatProperty key);

    /** A text, just as the server sent it. */
    Optional<String> get(StringProperty key);

    /** A record of the DAT files. */
    Optional<DataId> get(DataIdProperty key);

    /** Another object; never {@link ObjectGuid#NONE}. */
    Optional<ObjectGuid> get(GuidProperty key);

    /** A place that is remembered, such as that of the player's last corpse. */
    Optional<Position> get(PositionProperty key);

    /**
     * One of a creature's attributes, with its enchantments. An object has them once it is
     * appraised.
     */
    OptionalInt get(Attribute key);

    /** One of a creature's vitals, or its maximum. An object has them once it is appraised. */
    OptionalInt get(Vital key);

    /**
     * Every property with its value, by kind and then by number: for showing and exporting.
     * Attributes and vitals are not among them.
     */
    Map<Named, Object> properties();
}
