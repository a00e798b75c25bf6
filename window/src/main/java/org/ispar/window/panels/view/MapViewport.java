package org.ispar.window.panels.view;

/**
 * The part of a map that is in view, with north up. Its x and y are in units of the stage, from its
 * bottom left.
 *
 * @param scale metres to a unit
 */
public record MapViewport(MapPoint centre, double scale, float width, float height) {
    public float x(MapPoint point) {
        return (float) ((point.east() - centre.east()) / scale) + width / 2;
    }

    public float y(MapPoint point) {
        return (float) ((point.north() - centre.north()) / scale) + height / 2;
    }

    public MapPoint pointAt(float x, float y) {
        return new MapPoint(
                centre.east() + (x - width / 2) * scale, centre.north() + (y - height / 2) * scale);
    }

    public boolean shows(MapPoint point) {
        return x(point) >= 0 && x(point) <= width && y(point) >= 0 && y(point) <= height;
    }
}
