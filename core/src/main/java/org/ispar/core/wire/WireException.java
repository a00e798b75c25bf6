package org.ispar.core.wire;

/** Bytes that don't fit their layout. The message names the field, the offset and the cause. */
public final class WireException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;
    private final int offset;
    private String field = "";

    /** Has no stack trace: bad input is ordinary, and the field's path says more. */
    public WireException(String reason, int offset) {
        super(null, null, false, false);
        this.reason = reason;
        this.offset = offset;
    }

    /**
     * Puts the name of an enclosing field in front of the path, as the failure travels outwards.
     */
    public WireException within(String outerField) {
        field = field.isEmpty() ? outerField : outerField + "." + field;
        return this;
    }

    @Override
    public String getMessage() {
        return (field.isEmpty() ? "" : "field " + field + " ")
                + "at offset "
                + offset
                + ": "
                + reason;
    }
}
