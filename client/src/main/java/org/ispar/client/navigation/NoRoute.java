package org.ispar.client.navigation;

/** There is no way, or none was found. The message says why, as the end of a sentence. */
public final class NoRoute extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NoRoute(String why) {
        super(why, null, false, false);
    }
}
