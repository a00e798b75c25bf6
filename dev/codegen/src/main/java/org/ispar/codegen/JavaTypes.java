package org.ispar.codegen;

import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;

/** Questions about the compiler's model of a type. */
final class JavaTypes {
    private JavaTypes() {}

    /** The type as source code spells it, without its annotations. */
    static String source(TypeMirror type) {
        if (type.getKind().isPrimitive()) {
            return type.getKind().name().toLowerCase(Locale.ROOT);
        }
        var name = element(type).getQualifiedName().toString();
        var arguments = arguments(type);
        return arguments.isEmpty()
                ? name
                : arguments.stream()
                        .map(JavaTypes::source)
                        .collect(Collectors.joining(", ", name + "<", ">"));
    }

    /**
     * The simple name, where a box counts as its primitive. A wire type has none, so that it may be
     * called anything.
     */
    static String kind(TypeMirror type) {
        if (type.getKind().isPrimitive()) {
            return source(type);
        }
        var name = element(type).getQualifiedName().toString();
        return switch (name) {
            case "java.lang.Integer" -> "int";
            case "java.lang.Long" -> "long";
            case "java.lang.Float" -> "float";
            case "java.lang.Double" -> "double";
            case "java.lang.Boolean" -> "boolean";
            default ->
                    name.startsWith("java.") || name.startsWith("org.ispar.core.")
                            ? simple(name)
                            : "";
        };
    }

    static String simple(String qualifiedName) {
        return qualifiedName.substring(qualifiedName.lastIndexOf('.') + 1);
    }

    static TypeElement element(TypeMirror type) {
        if (type.getKind() != TypeKind.DECLARED) {
            throw new LayoutException(type + " is not a type that a layout can hold");
        }
        return (TypeElement) ((DeclaredType) type).asElement();
    }

    static List<? extends TypeMirror> arguments(TypeMirror type) {
        return ((DeclaredType) type).getTypeArguments();
    }

    static boolean isWire(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                && (element(type).getAnnotation(Wire.class) != null
                        || element(type).getAnnotation(Opcode.class) != null);
    }

    static boolean isNamed(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                && (source(type).equals("org.ispar.core.value.Named")
                        || isNamed(element(type).getSuperclass()));
    }

    static boolean has(TypeMirror type, Class<? extends Annotation> annotation) {
        return type.getAnnotationMirrors().stream()
                .anyMatch(found -> source(found.getAnnotationType()).equals(annotation.getName()));
    }

    /**
     * The value that a type's annotation gives to one of its elements, unless it is left at its
     * default.
     */
    static Optional<Object> setting(
            TypeMirror type, Class<? extends Annotation> annotation, String name) {
        return type.getAnnotationMirrors().stream()
                .filter(found -> source(found.getAnnotationType()).equals(annotation.getName()))
                .flatMap(found -> found.getElementValues().entrySet().stream())
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
                .map(entry -> entry.getValue().getValue())
                .findFirst();
    }

    static Optional<ExecutableElement> method(TypeElement type, String name) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .filter(method -> method.getSimpleName().contentEquals(name))
                .findFirst();
    }

    /**
     * Whether a type has its own method of this name that takes just the given types, by simple
     * name.
     */
    static boolean declares(TypeElement type, String name, String... parameters) {
        return ElementFilter.methodsIn(type.getEnclosedElements()).stream()
                .filter(method -> method.getSimpleName().contentEquals(name))
                .anyMatch(method ->
                        method.getParameters().stream()
                                .map(each -> simple(each.asType().toString()))
                                .toList()
                                .equals(List.of(parameters)));
    }

    static String codec(TypeElement type) {
        return derivedName(type, "Codec");
    }

    /**
     * The top-level class that is derived from a type: {@code a.B.C} gives {@code a.BC} and the
     * suffix.
     */
    static String derivedName(TypeElement type, String suffix) {
        var name = suffix;
        Element at = type;
        for (; at instanceof TypeElement; at = Objects.requireNonNull(at.getEnclosingElement())) {
            name = at.getSimpleName() + name;
        }
        return at + "." + name;
    }
}
