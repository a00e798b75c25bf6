package org.ispar.window.launcher;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.nfd.NFDFilterItem;
import org.lwjgl.util.nfd.NativeFileDialog;

/**
 * The system's dialogs for picking. They are for the render thread, as macOS demands, which waits
 * until the player has picked or cancelled; a session goes on meanwhile.
 */
public final class FileDialogs {
    private FileDialogs() {}

    /** Empty if the player cancels. */
    public static Optional<Path> folder() throws IOException {
        return pick(picked -> NativeFileDialog.NFD_PickFolder(picked, (CharSequence) null));
    }

    /** The same for a file of one kind, whose extensions are written like {@code pcap,pcapng}. */
    public static Optional<Path> file(String kind, String extensions) throws IOException {
        return pick(picked -> {
            var stack = MemoryStack.stackGet();
            var filter = NFDFilterItem.malloc(1, stack);
            filter.get(0).name(stack.UTF8(kind)).spec(stack.UTF8(extensions));
            return NativeFileDialog.NFD_OpenDialog(picked, filter, (CharSequence) null);
        });
    }

    private static Optional<Path> pick(ToIntFunction<PointerBuffer> dialog) throws IOException {
        try (var stack = MemoryStack.stackPush()) {
            var picked = stack.mallocPointer(1);
            check(NativeFileDialog.NFD_Init());
            try {
                if (check(dialog.applyAsInt(picked)) == NativeFileDialog.NFD_CANCEL) {
                    return Optional.empty();
                }
                var path = picked.getStringUTF8(0);
                NativeFileDialog.NFD_FreePath(picked.get(0));
                return Optional.of(Path.of(path));
            } finally {
                NativeFileDialog.NFD_Quit();
            }
        } catch (LinkageError e) {
            throw noDialog("on Linux it needs GTK 3", e);
        }
    }

    private static int check(int result) throws IOException {
        if (result == NativeFileDialog.NFD_ERROR) {
            throw noDialog(NativeFileDialog.NFD_GetError(), null);
        }
        return result;
    }

    private static IOException noDialog(@Nullable String why, @Nullable Throwable cause) {
        return new IOException(
                "the system's dialog can't be opened (" + why + "). Type the name instead.", cause);
    }
}
