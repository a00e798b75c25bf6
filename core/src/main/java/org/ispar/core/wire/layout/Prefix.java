package org.ispar.core.wire.layout;

/** What comes before the elements of a list or table. */
public enum Prefix {
    U8,
    U16,
    U32,
    COMPRESSED,

    /** A table's count in 16 bits, then its buckets in 16. */
    HASH_16,

    /** A table's count in 24 bits, then the index of its size in 8. */
    HASH_24,

    /** The index of a table's size in 8 bits, then its count, compressed. */
    HASH_COMPRESSED,

    /** Nothing: a run of bytes goes on to the end. */
    REST
}
