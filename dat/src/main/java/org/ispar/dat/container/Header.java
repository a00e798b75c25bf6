package org.ispar.dat.container;

import org.ispar.core.identity.DataId;

/** The words of a file's header that a reader needs. */
record Header(int blockSize, long root, DataId masterMap) {
    private static final int START = 0x140;
    private static final int START_BEFORE_2005 = 0x12C;
    private static final int BLOCK_SIZE = START + 4;
    private static final int FILE_SIZE = START + 8;
    private static final int DATA_SET = START + 12;
    private static final int SUBSET = START + 16;
    private static final int ROOT = START + 32;
    private static final int MASTER_MAP = START + 48;

    /** No block starts before this. */
    static final int END = START + 80;

    private static final int MAGIC = 0x5442;

    /** The game uses 256 and 1,024. */
    private static final int MIN_BLOCK_SIZE = 32;

    private static final int MAX_BLOCK_SIZE = 1 << 16;
    private static final String REMEDY = ". Download or copy it again.";

    static Header read(MappedFile file, FileKind expected) {
        if (file.size() < END) {
            throw file.fault(
                    "too short to be a DAT file: it has " + file.size() + " bytes" + REMEDY);
        }
        if (file.word(START) != MAGIC && file.word(START_BEFORE_2005) == MAGIC) {
            throw file.fault(
                    "it has the layout from before June 2005, which Ispar doesn't read. Use the files of the game's last version.");
        }
        if (file.word(START) != MAGIC) {
            throw file.fault("not a DAT file: its header lacks the magic number" + REMEDY);
        }
        var kind = FileKind.of(file.word(DATA_SET), file.word(SUBSET));
        if (kind != expected) {
            throw file.fault(
                    "it is "
                            + (kind == null ? "an unknown kind of" : "a " + kind)
                            + " file, not a "
                            + expected
                            + " file. Check the names of the files.");
        }
        long blockSize = file.unsignedWord(BLOCK_SIZE);
        if (blockSize < MIN_BLOCK_SIZE || blockSize > MAX_BLOCK_SIZE) {
            throw file.fault("its block size is impossible: " + blockSize + " bytes" + REMEDY);
        }
        long claimed = file.unsignedWord(FILE_SIZE);
        if (file.size() < claimed) {
            throw file.fault(
                    "it is shorter than its header claims: "
                            + file.size()
                            + " of "
                            + claimed
                            + " bytes"
                            + REMEDY);
        }
        return new Header(
                (int) blockSize, file.unsignedWord(ROOT), new DataId(file.word(MASTER_MAP)));
    }
}
