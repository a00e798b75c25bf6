package org.ispar.dat.container;

/**
 * A fault in a file's structure. It becomes a {@link DatException} where the file and the record
 * are known.
 */
final class Damage extends Exception {
    private static final long serialVersionUID = 1L;

    Damage(String cause) {
        super(cause, null, false, false);
    }
}
