package org.ispar.client.runtime;

/** A log that leaves out each password that it is told of. */
public interface PasswordHider {
    void hide(String password);
}
