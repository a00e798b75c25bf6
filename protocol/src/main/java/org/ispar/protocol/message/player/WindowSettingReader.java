package org.ispar.protocol.message.player;

import java.util.Map;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.WireReader;

/** Reads a setting's value, once its id has told which case it is. */
final class WindowSettingReader {
    private static final int TEXT_FILTER = 0x1000007F;
    private static final int IDLE_OPACITY = 0x10000080;
    private static final int ACTIVE_OPACITY = 0x10000081;
    private static final int X = 0x10000086;
    private static final int Y = 0x10000087;
    private static final int WIDTH = 0x10000088;
    private static final int HEIGHT = 0x10000089;
    private static final int VISIBILITY = 0x1000008A;
    private static final int WINDOW = 0x1000008B;
    private static final int WINDOWS = 0x1000008C;
    private static final int TITLE = 0x1000008D;

    /** An id and the smallest value. */
    private static final int LEAST_BYTES = 5;

    private WindowSettingReader() {}

    static WindowSetting read(WireReader in) {
        int id = in.i32();
        return switch (id) {
            case TEXT_FILTER -> new WindowSetting.TextFilter(id, in.i64());
            case IDLE_OPACITY, ACTIVE_OPACITY -> new WindowSetting.Opacity(id, in.f32());
            case X, Y, WIDTH, HEIGHT -> new WindowSetting.Pixels(id, in.i32());
            case VISIBILITY -> new WindowSetting.Visibility(id, in.u8() != 0);
            case WINDOW ->
                    new WindowSetting.Window(
                            id,
                            new Table<>(
                                    in.u8(),
                                    in.list(
                                            in.compressed(),
                                            LEAST_BYTES,
                                            WindowSettingReader::entry)));
            case WINDOWS ->
                    new WindowSetting.Windows(
                            id, in.list(in.i32(), LEAST_BYTES, WindowSetting::read));
            case TITLE -> title(in);
            default -> throw in.malformed("0x%08X is no known setting of a window".formatted(id));
        };
    }

    private static Map.Entry<Integer, WindowSetting> entry(WireReader in) {
        return Map.entry(in.i32(), WindowSetting.read(in));
    }

    private static WindowSetting title(WireReader in) {
        int source = in.u8();
        var text = WindowSetting.Title.isLiteral(source) ? in.wideText(in.compressed()) : null;
        var string = text == null ? WindowSettingTableStringCodec.read(in) : null;
        return new WindowSetting.Title(TITLE, source, text, string, in.i32(), in.u16());
    }
}
