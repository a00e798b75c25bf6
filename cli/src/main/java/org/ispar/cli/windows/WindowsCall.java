package org.ispar.cli.windows;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;

/** One function of a Windows library. */
@SuppressWarnings("restricted") // The launchers enable native access.
final class WindowsCall {
    private final String name;
    private final MethodHandle handle;

    WindowsCall(String library, String name, MemoryLayout result, MemoryLayout... parameters) {
        this.name = name;
        this.handle =
                Linker.nativeLinker()
                        .downcallHandle(
                                SymbolLookup.libraryLookup(library, Arena.global())
                                        .findOrThrow(name),
                                FunctionDescriptor.of(result, parameters));
    }

    Object call(Object... arguments) {
        try {
            return handle.invokeWithArguments(arguments);
        } catch (Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException("can't call " + name, e);
        }
    }
}
