package org.ispar.commands.line;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.ispar.client.ActionException;
import org.ispar.client.ConnectionException;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.Tone;
import org.ispar.core.terms.WeenieError;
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
            json.writeStringProperty("command", command).writeBooleanProperty("ok", true);
            writeResult(json);
        }

        /** Writes {@code result}, and what stands beside it. */
        public void writeResult(JsonGenerator json) {
            reply.json().accept(json.writeName("result"));
            reply.beside().accept(json);
        }
    }

    /**
     * It was mistyped, refused or cut short.
     *
     * @param error for the user, without any password
     * @param cause for its type and its reason only, since its message may hold a password
     */
    record Failed(String command, String error, Throwable cause) implements Outcome {
        /** One that can't be done as it was typed. */
        public Failed(String command, String error) {
            this(command, error, new CommandException(error));
        }

        /** What fails before it comes to an action is impossible. */
        public ActionException.Reason reason() {
            return causeOf(ActionException.class)
                    .map(ActionException::reason)
                    .orElse(ActionException.Reason.IMPOSSIBLE);
        }

        /** The server's code for a refusal, if it gave one. */
        public Optional<WeenieError> code() {
            return causeOf(ActionException.class).flatMap(ActionException::error);
        }

        /** Writes the properties that tell a script why. */
        public void writeReason(JsonGenerator json) {
            json.writeStringProperty("reason", Names.key(reason()));
            code().ifPresent(code ->
                    json.writeNumberProperty("code", code.value())
                            .writeStringProperty("codeName", Names.key(code)));
            causeOf(ConnectionException.class)
                    .ifPresent(lost ->
                            json.writeStringProperty("connection", Names.key(lost.reason())));
        }

        private <T> Optional<T> causeOf(Class<T> type) {
            return Stream.iterate(cause, Objects::nonNull, Throwable::getCause)
                    .filter(type::isInstance)
                    .map(type::cast)
                    .findFirst();
        }

        @Override
        public List<Line> text() {
            return Line.split(Tone.BAD, error);
        }

        @Override
        public void writeProperties(JsonGenerator json) {
            json.writeStringProperty("command", command)
                    .writeBooleanProperty("ok", false)
                    .writeStringProperty("error", error);
            writeReason(json);
        }
    }
}
