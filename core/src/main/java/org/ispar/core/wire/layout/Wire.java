package org.ispar.core.wire.layout;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * A record whose components are its fields, in wire order. For a record {@code X} the build derives
 * {@code XCodec}, with static {@code read}, {@code write} and {@code describe}; for {@code A.X} it
 * is {@code AXCodec}.
 *
 * <p>A component may be an {@code int} (32 bits, signed), {@code long}, {@code float}, {@code
 * double}, {@code boolean} (32 bits), {@code String}, an identity, {@code Stamp}, a type of {@code
 * core.space}, a {@code Named} with a static {@code of(int)} (32 bits), another wire type, or a
 * {@code List}, {@code Table} or {@code Bytes} with a {@link Count}. Annotations on the type change
 * its encoding, inside a list too.
 *
 * <p>Where these annotations can't express a layout, the record declares {@code static X
 * read(WireReader)} and {@code void write(WireWriter)} itself, and only the listing is derived. A
 * sealed interface declares {@code read}, which picks the case; writing goes to the case's codec,
 * unless the interface declares {@code static void write(WireWriter, X)}.
 */
@Target(ElementType.TYPE)
public @interface Wire {
    /**
     * Whether to derive {@code XBuilder} too. It sets the bits of {@link IfSet} fields by itself.
     */
    boolean builder() default false;
}
