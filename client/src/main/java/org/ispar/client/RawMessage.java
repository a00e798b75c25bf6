package org.ispar.client;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.core.value.Bytes;

/** A message as it was on the wire, for what the typed API does not cover. */
public interface RawMessage {
    /** Its first word. */
    int opcode();

    /** The type of the game event inside, if it holds one. */
    OptionalInt eventType();

    /** Its name, as {@code ispar decode} prints it; empty if Ispar doesn't know the message. */
    Optional<String> name();

    /** All of it, from the opcode on. */
    Bytes bytes();

    /**
     * Its fields, in the tree that {@code ispar decode} prints: maps, lists, {@code Long}, {@code
     * Double}, {@code Boolean}, {@code String} and typed identities. The names stay the same in
     * every release. Empty if it could not be decoded.
     */
    Map<String, Object> fields();

    /** Why it could not be decoded, if it could not. */
    Optional<String> problem();
}
