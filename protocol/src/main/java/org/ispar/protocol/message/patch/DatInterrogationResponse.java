package org.ispar.protocol.message.patch;

import java.util.List;
import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;
import org.jspecify.annotations.Nullable;

/** The iterations that the client has. ACE reads only the first list. */
@Opcode(value = 0xF7E6, ace = "DDD_InterrogationResponse")
public record DatInterrogationResponse(
        int language,
        List<DatIterations> files,
        @IfMore @Nullable List<DatIterations> filesWithoutKeys,
        @IfMore @Nullable Integer flags)
        implements ClientMessage {
    private static final int ENGLISH = 1;

    /** The answer of an English client whose three files have every iteration up to these. */
    public static DatInterrogationResponse claiming(int portal, int cell, int language) {
        var files =
                List.of(
                        DatIterations.upTo(DatFileTag.PORTAL, portal),
                        DatIterations.upTo(DatFileTag.CELL, cell),
                        DatIterations.upTo(DatFileTag.LANGUAGE, language));
        return new DatInterrogationResponse(ENGLISH, files, List.of(), 0);
    }

    /**
     * How many iterations of a file are claimed; 0 if it isn't listed. ACE tells the cell and
     * language files by their ids alone.
     */
    public int iterationsOf(DatFileTag file) {
        return files.stream()
                .filter(each ->
                        each.file().id() == file.id()
                                && (file.id() != DatFileTag.PORTAL.id()
                                        || each.file().kind() == file.kind()))
                .mapToInt(DatIterations::count)
                .findFirst()
                .orElse(0);
    }
}
