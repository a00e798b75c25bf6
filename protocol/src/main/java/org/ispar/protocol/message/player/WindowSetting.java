package org.ispar.protocol.message.player;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Wide;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/** One of the {@link WindowSettings}. Its id, which comes first, tells the type of its value. */
@Wire
public sealed interface WindowSetting {
    int id();

    /** The kinds of text that a chat window shows, one bit for each chat type. */
    @Wire
    record TextFilter(int id, long typeBits) implements WindowSetting {}

    /** How solid the windows are, from 0 to 1. */
    @Wire
    record Opacity(int id, float value) implements WindowSetting {}

    /** A window's x, y, width or height. */
    @Wire
    record Pixels(int id, int value) implements WindowSetting {}

    /** Whether a window is open. */
    @Wire
    record Visibility(int id, @U8 boolean visible) implements WindowSetting {}

    /** A window's title: the player's own text, or a string of the DAT files with no variables. */
    @Wire
    record Title(
            int id,
            @U8 int source,
            @If("isLiteral") @Nullable @Wide @Count(Prefix.COMPRESSED) String text,
            @If("isLookedUp") @Nullable TableString string,
            int hasStrings,
            @U16 int variables)
            implements WindowSetting {
        static boolean isLiteral(int source) {
            return source == 1;
        }

        static boolean isLookedUp(int source) {
            return !isLiteral(source);
        }
    }

    /** The settings of one window. */
    @Wire
    record Window(int id, @Count(Prefix.HASH_COMPRESSED) Table<Integer, WindowSetting> settings)
            implements WindowSetting {}

    /** Every window. */
    @Wire
    record Windows(int id, List<WindowSetting> windows) implements WindowSetting {}

    /** A string in one of the language file's tables. */
    @Wire
    record TableString(@U32 int string, DataId table) {}

    static WindowSetting read(WireReader in) {
        return in.nested(WindowSettingReader::read);
    }
}
