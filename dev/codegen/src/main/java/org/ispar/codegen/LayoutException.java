package org.ispar.codegen;

/** A layout that makes no sense; it becomes a compile error at the record. */
final class LayoutException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    LayoutException(String message) {
        super(message);
    }
}
