package org.ispar.commands.find;

/**
 * A character.
 *
 * @param server the server's address, or {@code practice}
 * @param world what the server calls itself
 */
public record ItemOwner(String server, String world, String character) {
    /** The server of the window's practice characters, who are not the console's. */
    public static final String WINDOW_PRACTICE = "window-practice";

    /** Where the character lives, for a reader. */
    String label() {
        return server.equals(WINDOW_PRACTICE) ? world + ", in the window" : world;
    }

    /** Whether it is the same character, though the server may have been renamed. */
    boolean is(ItemOwner other) {
        return server.equals(other.server) && character.equalsIgnoreCase(other.character);
    }
}
