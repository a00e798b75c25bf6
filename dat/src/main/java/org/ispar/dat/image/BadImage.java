package org.ispar.dat.image;

/**
 * An image that can't be made into pixels. It becomes a {@code DatException} where its file is
 * known.
 */
final class BadImage extends Exception {
    private static final long serialVersionUID = 1L;

    BadImage(String cause) {
        super(cause, null, false, false);
    }
}
