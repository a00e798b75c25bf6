package org.ispar.window.launcher;

import java.util.List;

/**
 * A server of the community's list. Anyone may add one, so each text is one short, harmless line.
 *
 * @param traits what it says of itself, such as {@code PvE}, {@code ACE} and {@code Stable}
 */
public record ListedServer(String name, String address, String description, List<String> traits) {}
