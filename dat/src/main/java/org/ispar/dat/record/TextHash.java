package org.ispar.dat.record;

import org.ispar.core.wire.Windows1252;

/** The game's hash of a text, by which its tables find names and hide spell formulas. */
public final class TextHash {
    private TextHash() {}

    public static int of(String text) {
        int hash = 0;
        for (byte signed : Windows1252.encode(text)) {
            hash = (hash << 4) + signed;
            hash = (hash ^ (hash & 0xF0000000) >>> 24) & 0x0FFFFFFF;
        }
        return hash;
    }
}
