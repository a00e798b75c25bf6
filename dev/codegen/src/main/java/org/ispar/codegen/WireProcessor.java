package org.ispar.codegen;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.ispar.core.wire.layout.Family;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;

/**
 * Writes a codec for each wire type, a builder where one is asked for, and a catalogue for each
 * family.
 */
@SupportedAnnotationTypes("org.ispar.core.wire.layout.*")
public final class WireProcessor extends AbstractProcessor {
    /** The compiler makes the one instance. */
    public WireProcessor() {}

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        for (var type :
                ElementFilter.typesIn(
                        round.getElementsAnnotatedWithAny(Set.of(Wire.class, Opcode.class)))) {
            boolean isRecord = type.getKind() == ElementKind.RECORD;
            emit(type, "Codec", () -> isRecord ? RecordCodec.of(type) : UnionCodec.of(type));
            var wire = type.getAnnotation(Wire.class);
            if (wire != null && wire.builder()) {
                emit(type, "Builder", () -> RecordBuilder.of(type));
            }
        }
        for (var family : ElementFilter.typesIn(round.getElementsAnnotatedWith(Family.class))) {
            emit(family, "Catalogue", () -> Catalogue.of(family, members(family, round)));
        }
        return false;
    }

    private List<TypeElement> members(TypeElement family, RoundEnvironment round) {
        return ElementFilter.typesIn(round.getElementsAnnotatedWith(Opcode.class)).stream()
                .filter(type ->
                        processingEnv.getTypeUtils().isSubtype(type.asType(), family.asType()))
                .toList();
    }

    private void emit(TypeElement type, String suffix, Supplier<Code> members) {
        var name = JavaTypes.derivedName(type, suffix);
        int dot = name.lastIndexOf('.');
        try {
            var source =
                    """
                    package %s;

                    import org.ispar.core.wire.*;

                    /** Derived from {@link %s}. */
                    public final class %s {
                    %s}
                    """
                            .formatted(
                                    name.substring(0, dot),
                                    type,
                                    name.substring(dot + 1),
                                    members.get());
            try (var file = processingEnv.getFiler().createSourceFile(name, type).openWriter()) {
                file.write(source);
            }
        } catch (LayoutException e) {
            processingEnv
                    .getMessager()
                    .printError(type.getSimpleName() + ": " + e.getMessage(), type);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
