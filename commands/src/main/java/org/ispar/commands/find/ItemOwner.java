package org.ispar.commands.find;

/**
 * A character.
 *
 * @param server the server's address, or {@code practice}
 * @param world what the server calls itself
 */
public record ItemOwner(String server, String world, String character) {
    /** Whether it is the same character, though the server may have been renamed. */
    boolean is(ItemOwner other) {
        return server.equals(other.server) && character.equalsIgnoreCase(other.character);
    }
}
