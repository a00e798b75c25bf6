package org.ispar.commands.line;

import java.util.List;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import tools.jackson.core.JsonGenerator;

/** How a typed line ended. */
public sealed interface Outcome {
    /** The line as it was typed. */
    String command();

    List<Line> text();

    /** Writes the properties of the line that {@code console --json} answers with. */
    void writeProperties(JsonGenerator json);

    /** It was done. */
    record Done(String command, Reply reply) implements Outcome {
        @Override
        public List<Line> text() {
            return reply.text().get();
        }

        @Override
        public void writeProperties(JsonGenerator json) {
            json.writeStringProperty("command", command)
                    .writeBooleanProperty("ok", true)
                    .writeName("result");
            reply.json().accept(json);
            reply.beside().accept(json);
        }
    }

    /** It was mistyped, refused or cut short. */
    record Failed(String command, String error) implements Outcome {
        @Override
        public List<Line> text() {
            return Line.split(Tone.BAD, error);
        }

        @Override
        public void writeProperties(JsonGenerator json) {
            json.writeStringProperty("command", command)
                    .writeBooleanProperty("ok", false)
                    .writeStringProperty("error", error);
        }
    }
}
