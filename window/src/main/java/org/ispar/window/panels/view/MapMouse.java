package org.ispar.window.panels.view;

/** What a map's widget tells its panel, in units of the stage from the map's bottom left. */
public interface MapMouse {
    void resized(float width, float height);

    void moved(float x, float y);

    void left();

    void clicked(float x, float y);

    void dragged(float right, float up);

    /** Steps of the wheel; below 0 is nearer. */
    void zoomed(float steps);
}
