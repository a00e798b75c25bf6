package org.ispar.window.theme;

/** The sizes and weights of type. */
public enum TextStyle {
    SMALL(11, false, false),
    BODY(13, false, false),
    STRONG(13, true, false),
    HEADING(18, true, false),
    DISPLAY(46, true, false),
    /** Outlined, to be read over an icon. */
    BADGE(11, true, true);

    private final int size;
    private final boolean isBold;
    private final boolean isOutlined;

    TextStyle(int size, boolean isBold, boolean isOutlined) {
        this.size = size;
        this.isBold = isBold;
        this.isOutlined = isOutlined;
    }

    int size() {
        return size;
    }

    boolean isBold() {
        return isBold;
    }

    boolean isOutlined() {
        return isOutlined;
    }
}
