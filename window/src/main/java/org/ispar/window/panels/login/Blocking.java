package org.ispar.window.panels.login;

import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Work with a disk or a network, for {@link PanelActions#compute}, which tells the player of a
 * failure.
 */
interface Blocking<T> {
    T run() throws IOException;

    default T orThrow() {
        try {
            return run();
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }
}
