package org.ispar.dat.verify;

import org.ispar.core.identity.DataId;
import org.ispar.core.wire.LittleEndian;
import org.ispar.core.wire.WireException;
import org.ispar.core.wire.WireReader;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.ispar.dat.container.DatFile;
import org.ispar.dat.container.DirectoryEntry;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.image.Textures;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.Iteration;
import org.ispar.dat.record.RecordType;
import org.ispar.dat.record.Records;
import org.ispar.dat.record.effect.Wave;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.record.interior.Environment;
import org.ispar.dat.record.land.LandBlock;
import org.ispar.dat.record.land.LandBlockInfo;
import org.ispar.dat.record.table.EnumIdMap;
import org.ispar.dat.record.texture.Palette;
import org.ispar.dat.record.texture.RenderSurface;
import org.ispar.dat.record.texture.Surface;
import org.ispar.dat.record.texture.SurfaceTexture;

/** Reads one record as the game would, and follows its references. */
final class RecordChecks {
    private static final int WAVE_HEADER_BYTES = 16;
    private static final int PCM = 1;
    private static final int MP3 = 0x55;

    private final Dats dats;
    private final KnownIds known;
    private final CellChecks cells;

    RecordChecks(Dats dats, KnownIds known) {
        this.dats = dats;
        this.known = known;
        this.cells = new CellChecks(dats, known);
    }

    void check(DatFile file, DirectoryEntry entry, RecordType type, RecordReport report) {
        try {
            var bytes = file.read(entry);
            if (type.hasLayout()) {
                checkContent(entry.id(), type, bytes, report);
            } else if (type == RecordType.UNKNOWN) {
                report.warn("unknown type", "no kind of record has this id");
            }
        } catch (DatException e) {
            report.bad("unreadable", e.reason());
        } catch (WireException e) {
            report.bad("undecodable", e.getMessage());
        } catch (RuntimeException e) {
            // A bug in Ispar is a finding too. Its message is left out, since it might quote the
            // record.
            report.bad("fault in Ispar", e.getClass().getName());
        }
    }

    private void checkContent(DataId id, RecordType type, byte[] bytes, RecordReport report) {
        var in = new WireReader(bytes);
        var record = Records.read(type, in);
        if (in.remaining() > 0) {
            report.bad(
                    "undecodable",
                    in.remaining() + " of its " + bytes.length + " bytes are left over");
            return;
        }
        var stated = new DataId(LittleEndian.getInt(bytes, 0));
        if (!(record instanceof Surface || record instanceof Iteration || stated.equals(id))) {
            report.bad("wrong id", "it calls itself " + stated);
            return;
        }
        References.forEach(
                record,
                (field, target) -> {
                    if (!known.has(target) && !mayBeAbsent(record, target)) {
                        report.warn(
                                "missing " + RecordType.of(FileKind.PORTAL, target),
                                "there is no " + target + ", which it has in " + field);
                    }
                });
        switch (record) {
            case GfxObj mesh -> MeshChecks.check(mesh, report);
            case Environment shapes -> MeshChecks.check(shapes, report);
            case LandBlock ground -> cells.check(ground, report);
            case LandBlockInfo info -> cells.check(info, report);
            case EnvCell room -> cells.check(room, report);
            case RenderSurface image -> checkPixels(image, report);
            case Wave wave -> checkSamples(wave, report);
            default -> {}
        }
    }

    private boolean mayBeAbsent(DatRecord record, DataId target) {
        return switch (record) {
            // Many installs have no high-resolution file, and then the smaller image serves.
            case SurfaceTexture texture ->
                    !known.hasFile(FileKind.HIGH_RESOLUTION)
                            && !target.equals(texture.images().getLast());
            // These also list what only a server has.
            case EnumIdMap map ->
                    map.clientIds().entries().stream()
                                    .noneMatch(entry -> entry.getValue().equals(target))
                            || RecordType.of(FileKind.PORTAL, target) == RecordType.UNKNOWN;
            default -> false;
        };
    }

    private void checkPixels(RenderSurface image, RecordReport report) {
        var palette = image.defaultPalette();
        if (palette != null
                && Dats.unlessDamaged(() -> dats.find(Palette.class, palette)) == null) {
            return; // This is reported for the palette itself, or as a missing reference.
        }
        if (Dats.unlessDamaged(() -> dats.find(RenderSurface.class, image.id())) == null) {
            return; // This is reported for the directory.
        }
        try {
            var _ = new Textures(dats).image(image.id());
        } catch (DatException e) {
            report.bad("bad image", e.reason());
        }
    }

    private static void checkSamples(Wave wave, RecordReport report) {
        if (wave.headerSize() < WAVE_HEADER_BYTES) {
            report.bad("bad sound", "its header has only " + wave.headerSize() + " bytes");
            return;
        }
        int format = LittleEndian.getU16(wave.header().toArray(), 0);
        if (format != PCM && format != MP3) {
            report.bad("bad sound", "its format, " + format + ", is neither PCM nor MP3");
        }
    }
}
