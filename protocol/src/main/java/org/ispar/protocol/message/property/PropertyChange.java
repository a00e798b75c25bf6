package org.ispar.protocol.message.property;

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
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Training;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.ServerMessage;

/**
 * Any update or removal of a property. Each nested interface has a public and a private message.
 */
public sealed interface PropertyChange extends ServerMessage {
    /** Eight bits that count the changes to this property of this object. */
    int stamp();

    /** Whose property it is: none in a private message, which is about the player. */
    default ObjectGuid guid() {
        return ObjectGuid.NONE;
    }

    /** Which property; its class tells the kind. */
    Named key();

    /** Sets a 32-bit number. */
    non-sealed interface OfInt extends PropertyChange {
        @Override
        IntProperty key();

        int value();
    }

    /** Sets a 64-bit number. */
    non-sealed interface OfLong extends PropertyChange {
        @Override
        LongProperty key();

        long value();
    }

    /** Sets a truth value. */
    non-sealed interface OfBool extends PropertyChange {
        @Override
        BoolProperty key();

        boolean value();
    }

    /** Sets a real number. */
    non-sealed interface OfFloat extends PropertyChange {
        @Override
        FloatProperty key();

        double value();
    }

    /** Sets a text. */
    non-sealed interface OfString extends PropertyChange {
        @Override
        StringProperty key();

        String value();
    }

    /** Sets a data id. */
    non-sealed interface OfDataId extends PropertyChange {
        @Override
        DataIdProperty key();

        DataId value();
    }

    /** Sets a link to an object. */
    non-sealed interface OfGuid extends PropertyChange {
        @Override
        GuidProperty key();

        ObjectGuid value();
    }

    /** Sets a stored position. */
    non-sealed interface OfPlace extends PropertyChange {
        @Override
        PositionProperty key();

        Position value();
    }

    /** Sets a skill. */
    non-sealed interface OfSkill extends PropertyChange {
        @Override
        Skill key();

        SkillState value();
    }

    /** Sets the ranks of a skill. */
    non-sealed interface OfSkillRanks extends PropertyChange {
        @Override
        Skill key();

        int value();
    }

    /** Sets the training of a skill. */
    non-sealed interface OfTraining extends PropertyChange {
        @Override
        Skill key();

        Training value();
    }

    /** Sets an attribute. */
    non-sealed interface OfAttribute extends PropertyChange {
        @Override
        Attribute key();

        AttributeState value();
    }

    /** Sets the ranks of an attribute. */
    non-sealed interface OfAttributeRanks extends PropertyChange {
        @Override
        Attribute key();

        int value();
    }

    /** Sets a vital. */
    non-sealed interface OfVital extends PropertyChange {
        @Override
        Vital key();

        VitalState value();
    }

    /** Sets the present level of a vital. */
    non-sealed interface OfVitalLevel extends PropertyChange {
        @Override
        Vital key();

        int value();
    }

    /** Takes a property away. ACE never does. */
    non-sealed interface Removal extends PropertyChange {}
}
