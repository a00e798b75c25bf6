package org.ispar.core.wire;

import org.ispar.core.space.Frame;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.value.Flags;
import org.ispar.core.value.Named;

/**
 * Receives every value of a message or record as a tree of named fields, in the manner of a JSON
 * writer: inside a group, each value follows a {@link #name}.
 */
public interface FieldSink {
    void beginGroup();

    void endGroup();

    void beginList();

    void endList();

    /** Names the next value. */
    FieldSink name(String name);

    void integer(long value);

    void single(float value);

    void real(double value);

    void truth(boolean value);

    void text(String value);

    /** A guid, data id, cell or run of bytes; its {@code toString} is its text form. */
    default void identity(Object value) {
        text(value.toString());
    }

    /** An enumeration's number, and its name if it has one; or a set's bits and their names. */
    default void named(Named value) {
        beginGroup();
        name("value").integer(Integer.toUnsignedLong(value.value()));
        if (value instanceof Flags<?> flags) {
            name("names").beginList();
            flags.names().forEach(this::text);
            endList();
        } else {
            value.name().ifPresent(name -> name("name").text(name));
        }
        endGroup();
    }

    default void vector(Vector3 value) {
        beginGroup();
        coordinates(value);
        endGroup();
    }

    default void quaternion(Quaternion value) {
        beginGroup();
        name("w").single(value.w());
        coordinates(new Vector3(value.x(), value.y(), value.z()));
        endGroup();
    }

    default void frame(Frame value) {
        beginGroup();
        name("origin").vector(value.origin());
        name("rotation").quaternion(value.rotation());
        endGroup();
    }

    default void position(Position value) {
        beginGroup();
        name("cell").identity(value.cell());
        coordinates(value.origin());
        name("rotation").quaternion(value.rotation());
        endGroup();
    }

    private void coordinates(Vector3 value) {
        name("x").single(value.x());
        name("y").single(value.y());
        name("z").single(value.z());
    }
}
