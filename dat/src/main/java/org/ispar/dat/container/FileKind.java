package org.ispar.dat.container;

import org.jspecify.annotations.Nullable;

/** The four files of a game's folder, and how each one's header tells what it is. */
public enum FileKind {
    PORTAL("portal", "client_portal.dat", 1, 0, 1024),
    CELL("cell", "client_cell_1.dat", 2, 1, 256),
    HIGH_RESOLUTION("highres", "client_highres.dat", 1, 0x69466948, 1024),
    LANGUAGE("local", "client_local_English.dat", 3, 1, 1024);

    private final String label;
    private final String fileName;
    private final int dataSet;
    private final int subset;
    private final int blockSize;

    FileKind(String label, String fileName, int dataSet, int subset, int blockSize) {
        this.label = label;
        this.fileName = fileName;
        this.dataSet = dataSet;
        this.subset = subset;
        this.blockSize = blockSize;
    }

    /** What a header says that its file is. Only the high-resolution file is told by its subset. */
    static @Nullable FileKind of(int dataSet, int subset) {
        return switch (dataSet) {
            case 1 -> subset == HIGH_RESOLUTION.subset ? HIGH_RESOLUTION : PORTAL;
            case 2 -> CELL;
            case 3 -> LANGUAGE;
            default -> null;
        };
    }

    /** The name that the retail game gives it. */
    public String fileName() {
        return fileName;
    }

    /** The header's word for the kind of file. */
    public int dataSet() {
        return dataSet;
    }

    /** The header's word that follows the kind. */
    public int subset() {
        return subset;
    }

    /** The size of a block in the retail file. */
    public int blockSize() {
        return blockSize;
    }

    /** A short name, as listings show it. */
    @Override
    public String toString() {
        return label;
    }
}
