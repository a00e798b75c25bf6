package org.ispar.cli.decode;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Streams;
import org.ispar.commands.json.JsonFields;
import org.ispar.commands.json.JsonLines;
import org.ispar.core.files.FileFailures;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.MessageReport;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.Sender;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.core.JsonGenerator;

/** Answers each line of hex on standard input with one line of JSON. */
@Command(
        name = "decode",
        description = {
            "Decode messages: one a line in hex on standard input, one JSON line each.",
            "A message starts with its opcode. Spaces, colons, dashes and a leading 0x are ignored, as are blank lines. A bad line gives an error and doesn't stop the rest; the exit is then 1."
        },
        footer = {
            "  echo 4af7000046340f8000000100 | ispar decode",
            "  echo b1f70000 01000000 a1000000 | ispar decode --from client",
            "  ispar decode < messages.txt > messages.jsonl"
        })
public final class DecodeCommand implements Callable<Integer> {
    private final Streams streams;

    @Option(
            names = "--from",
            paramLabel = "server|client",
            description = "Who sent the messages. The default is server.")
    private Sender from = Sender.SERVER;

    public DecodeCommand(Streams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() {
        if (streams.isInteractive()) {
            streams.err().println("Type or paste one message a line, in hex. Ctrl-D ends.");
        }
        try {
            decodeAll();
        } catch (IOException e) {
            throw new Failure("can't read standard input: " + FileFailures.reason(e), e);
        }
        return 0;
    }

    private void decodeAll() throws IOException {
        var json = new JsonLines(streams.out());
        var lines = new HexLines(streams.text(), () -> deliver(json));
        long bad = 0;
        long firstBad = 0;
        boolean isHexDump = false;
        for (var line = lines.next(); line != null; line = lines.next()) {
            boolean decoded = report(json.beginLine(), line);
            json.endLine();
            if (!decoded && bad++ == 0) {
                firstBad = line.number();
                isHexDump = HexLines.HEX_DUMP.equals(line.problem());
            }
        }
        json.flush();
        if (bad > 0 && !streams.out().checkError()) {
            var which =
                    bad == 1
                            ? "line " + firstBad
                            : bad + " lines, the first of them line " + firstBad + ",";
            var advice =
                    isHexDump
                            ? ": " + HexLines.HEX_DUMP + "."
                            : ". See \"error\" in the output, and check --from.";
            throw new Failure(which + " could not be decoded" + advice);
        }
    }

    /** Whoever feeds one line at a time is waiting for its answer. False if the reader has gone. */
    private boolean deliver(JsonLines json) {
        json.flush();
        return !streams.out().checkError();
    }

    private boolean report(JsonGenerator json, HexLines.Line line) {
        var sink = new JsonFields(json);
        var problem = line.problem();
        if (problem != null) {
            json.writeNullProperty("opcode");
            sink.name("error").text(problem);
        } else {
            var bytes = line.bytes().toArray();
            var decoded = Messages.decode(from, bytes, 0, bytes.length);
            if (decoded.type().opcode() == MessageType.NONE) {
                json.writeNullProperty("opcode");
            }
            MessageReport.write(sink, decoded);
            if (decoded instanceof Decoded.Known) {
                return true;
            }
        }
        sink.name("line").integer(line.number());
        return false;
    }
}
