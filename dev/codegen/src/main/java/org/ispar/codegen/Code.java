package org.ispar.codegen;

/** The members of one derived class, indented as they are added. */
final class Code {
    private final StringBuilder text = new StringBuilder();
    private int depth = 1;
    private int variables;

    /** Starts a class of static methods. */
    static Code withoutInstances(String qualifiedName) {
        return new Code().line("private " + JavaTypes.simple(qualifiedName) + "() {}");
    }

    /**
     * Adds a line, of which a closing brace at the start and an opening one at the end set the
     * indent.
     */
    Code line(String line) {
        if (line.startsWith("}")) {
            depth--;
        } else if (depth == 1 && line.endsWith("{")) {
            text.append('\n');
        }
        text.append("    ".repeat(depth)).append(line).append('\n');
        if (line.endsWith("{")) {
            depth++;
        }
        return this;
    }

    Code end() {
        return line("}");
    }

    /** Throws from the derived code if a value breaks its layout. */
    Code refuseIf(String condition, String reason) {
        return line("if (" + condition + ") {")
                .line("throw new IllegalArgumentException(\"" + reason + "\");")
                .end();
    }

    /** A name that no other variable of the class has. */
    String variable(String stem) {
        return stem + variables++;
    }

    /** Evaluates an expression now, and gives the variable that holds it. */
    String local(String stem, String expression) {
        var name = variable(stem);
        line("var " + name + " = " + expression + ";");
        return name;
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
