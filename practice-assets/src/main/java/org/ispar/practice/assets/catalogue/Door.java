package org.ispar.practice.assets.catalogue;

import org.ispar.core.space.Position;

/** Where a {@link PracticeModel#DOOR} stands so that it fills a doorway. */
public record Door(String name, Position position) {
    /** Of every doorway, in metres. */
    public static final float WIDTH = 2;

    /** Of every doorway, in metres. */
    public static final float HEIGHT = 2.6f;
}
