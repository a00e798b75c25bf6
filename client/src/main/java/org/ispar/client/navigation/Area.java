package org.ispar.client.navigation;

import org.ispar.core.identity.CellId;

/**
 * A convex piece of the world: a room, or one of the two triangles of an outdoor cell.
 *
 * @param half which triangle; 0 for a room
 */
record Area(CellId cell, int half) {
    static Area room(CellId cell) {
        return new Area(cell, 0);
    }
}
