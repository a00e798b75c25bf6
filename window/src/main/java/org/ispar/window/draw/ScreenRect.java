package org.ispar.window.draw;

/** A rectangle of the view, which runs from -1 to 1 each way. It starts empty. */
public final class ScreenRect {
    float left = 1;
    float bottom = 1;
    float right = -1;
    float top = -1;

    public boolean isEmpty() {
        return left >= right || bottom >= top;
    }

    public ScreenRect clear() {
        return set(Float.MAX_VALUE, Float.MAX_VALUE, -Float.MAX_VALUE, -Float.MAX_VALUE);
    }

    /** Makes it the whole view. */
    public ScreenRect fill() {
        return set(-1, -1, 1, 1);
    }

    public boolean contains(float x, float y) {
        return left <= x && x <= right && bottom <= y && y <= top;
    }

    public void addPoint(float x, float y) {
        set(Math.min(left, x), Math.min(bottom, y), Math.max(right, x), Math.max(top, y));
    }

    public ScreenRect intersect(ScreenRect other) {
        return set(
                Math.max(left, other.left),
                Math.max(bottom, other.bottom),
                Math.min(right, other.right),
                Math.min(top, other.top));
    }

    /** Grows to hold another; false if it did already. */
    public boolean add(ScreenRect other) {
        if (other.isEmpty()
                || (contains(other.left, other.bottom) && contains(other.right, other.top))) {
            return false;
        }
        if (isEmpty()) {
            clear();
        }
        addPoint(other.left, other.bottom);
        addPoint(other.right, other.top);
        return true;
    }

    private ScreenRect set(float newLeft, float newBottom, float newRight, float newTop) {
        left = newLeft;
        bottom = newBottom;
        right = newRight;
        top = newTop;
        return this;
    }
}
