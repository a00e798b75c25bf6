package org.ispar.commands.source;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.ispar.core.files.FileFailures;

/** The classes of one source file. */
public final class CompiledSource {
    private final Path file;
    private final String className;
    private final Map<String, ByteArrayOutputStream> classFiles = new LinkedHashMap<>();

    private CompiledSource(Path file) {
        this.file = file;
        // A file with no class of its own gives the class its name, and my-bot is not one.
        var name =
                String.valueOf(file.getFileName())
                        .replaceFirst("(?i)\\.java$", "")
                        .replaceAll("\\W", "_");
        this.className =
                SourceVersion.isName(name) && !name.matches("var|record|yield|sealed|permits")
                        ? name
                        : "Source_" + name;
    }

    public static CompiledSource of(Path file) throws SourceException {
        var compiled = new CompiledSource(file);
        try {
            compiled.compile(SourceText.read(file));
        } catch (IOException e) {
            throw new SourceException(
                    "can't read " + file + ": " + FileFailures.reason(e), List.of());
        }
        return compiled;
    }

    public Path file() {
        return file;
    }

    /** Loads the top-level classes anew, so that each user of them has static fields of its own. */
    public List<Class<?>> load() {
        var loader = new Loader();
        return classFiles.keySet().stream()
                .filter(name -> !name.contains("$"))
                .<Class<?>>map(loader::require)
                .toList();
    }

    /**
     * The file and line at which a failure last passed through this source, as {@code Hunt.java:4}.
     */
    public String placeOf(Throwable failure) {
        return Stream.of(failure.getStackTrace())
                .filter(frame -> classFiles.containsKey(frame.getClassName()))
                .findFirst()
                .map(frame -> file + ":" + frame.getLineNumber())
                .orElse(file.toString());
    }

    private void compile(String source) throws IOException, SourceException {
        var compiler = ToolProvider.getSystemJavaCompiler();
        if (compiler == null) {
            throw new SourceException(
                    "can't compile "
                            + file
                            + ": this Java has no compiler. Run Ispar on a JDK 25, or use its bundle.",
                    List.of());
        }
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        try (var files =
                new InMemory(
                        compiler.getStandardFileManager(
                                diagnostics, Locale.ROOT, StandardCharsets.UTF_8))) {
            var unit = new Unit(className, SourceText.withImports(source));
            if (!compiler.getTask(
                            Writer.nullWriter(),
                            files,
                            diagnostics,
                            List.of("-g", "-proc:none", "-implicit:none"),
                            null,
                            List.of(unit))
                    .call()) {
                throw new SourceException(
                        file + " does not compile.", errors(diagnostics, source.lines().toList()));
            }
        }
    }

    private List<String> errors(
            DiagnosticCollector<JavaFileObject> diagnostics, List<String> source) {
        var lines = new ArrayList<String>();
        for (var error : diagnostics.getDiagnostics()) {
            if (error.getKind() == Diagnostic.Kind.ERROR) {
                int line = (int) error.getLineNumber();
                lines.addAll(
                        (file + ":" + line + ": " + error.getMessage(Locale.ROOT))
                                .lines()
                                .toList());
                if (line >= 1 && line <= source.size()) {
                    lines.add("    " + source.get(line - 1).strip());
                }
            }
        }
        return lines;
    }

    private static final class Unit extends SimpleJavaFileObject {
        private final String text;

        Unit(String className, String text) {
            super(URI.create("source:///" + className + ".java"), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }

        /** As with {@code java File.java}, a public class may have any name. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && SourceVersion.isIdentifier(simpleName);
        }
    }

    private final class InMemory extends ForwardingJavaFileManager<JavaFileManager> {
        InMemory(JavaFileManager files) {
            super(files);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("class:///output.class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return classFiles.computeIfAbsent(name, _ -> new ByteArrayOutputStream());
                }
            };
        }
    }

    private final class Loader extends ClassLoader {
        Loader() {
            super(CompiledSource.class.getClassLoader());
        }

        /** The source's own classes come before any of the same name on the class path. */
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            return classFiles.containsKey(name) ? require(name) : super.loadClass(name, resolve);
        }

        synchronized Class<?> require(String name) {
            var loaded = findLoadedClass(name);
            if (loaded != null) {
                return loaded;
            }
            var bytes = Optional.ofNullable(classFiles.get(name)).orElseThrow().toByteArray();
            return defineClass(name, bytes, 0, bytes.length);
        }
    }
}
