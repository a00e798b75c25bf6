package org.ispar.cli.console;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.ispar.cli.io.Failure;
import org.ispar.commands.line.Outcome;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.SafeText;
import org.ispar.core.files.FileFailures;
import org.jspecify.annotations.Nullable;

/** A script's run as the JUnit XML that CI servers read. Any thread may use it. */
final class JunitReport {
    /** Of those that passed, and as many of those that did not. */
    static final int MOST_CASES = 10_000;

    private static final int LONGEST_TEXT = 2000;
    private static final String FAILURE = "failure";
    private static final String ERROR = "error";
    private static final Pattern EXPECT = Pattern.compile("(?i)\\s*/?\\s*expect\\s");

    /** Control characters aside, what XML can't hold: halves of surrogate pairs, and two more. */
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    /** The element is {@code failure} for what an {@code expect} found, and else {@code error}. */
    private record Problem(String element, String type, String message) {}

    private record Case(String name, Duration time, @Nullable Problem problem) {}

    private final Path file;
    private final String suite;
    private final List<Case> cases = new ArrayList<>();
    private long commands;
    private int passed;

    /**
     * Why the script has not run to its end, so that a run that is killed never reads as a pass.
     */
    private @Nullable String unfinished = "The script was stopped before its end.";

    private JunitReport(Path file) {
        this.file = file;
        this.suite = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.xml$", "");
    }

    /** Writes it at once: a wrong path fails before the login, and no earlier report is left. */
    static JunitReport begin(Path file) {
        requireReplaceable(file);
        var report = new JunitReport(file.toAbsolutePath());
        report.save();
        return report;
    }

    /** The script itself is easily named by mistake. */
    private static void requireReplaceable(Path file) {
        if (Files.isRegularFile(file)) {
            try (var in = Files.newInputStream(file)) {
                var start = new String(in.readNBytes(LONGEST_TEXT), StandardCharsets.UTF_8);
                if (!start.isEmpty() && !start.contains("<testsuite")) {
                    throw new Failure(
                            file
                                    + " exists, and is not a JUnit report. Give --junit another name.");
                }
            } catch (IOException e) {
                throw new Failure("can't read " + file + ": " + FileFailures.reason(e), e);
            }
        }
    }

    synchronized void add(Outcome outcome, Duration time) {
        // Numbered, since CI servers merge cases of one name.
        var name = shortened(++commands + ": " + outcome.command());
        if (outcome instanceof Outcome.Failed failed) {
            if (cases.size() - passed < MOST_CASES) {
                var element = EXPECT.matcher(failed.command()).lookingAt() ? FAILURE : ERROR;
                cases.add(
                        new Case(
                                name,
                                time,
                                new Problem(
                                        element,
                                        Names.key(failed.reason()),
                                        shortened(failed.error()))));
            }
        } else if (passed < MOST_CASES) {
            passed++;
            cases.add(new Case(name, time, null));
        }
    }

    synchronized void finish() {
        unfinished = null;
        save();
    }

    synchronized void abort(Exception cause) {
        unfinished = Objects.requireNonNullElse(cause.getMessage(), unfinished);
        save();
    }

    synchronized void save() {
        var all = new ArrayList<>(cases);
        if (unfinished != null) {
            all.add(
                    new Case(
                            "the script runs to its end",
                            Duration.ZERO,
                            new Problem(ERROR, "unfinished", unfinished)));
        }
        try {
            var text = new StringWriter();
            write(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text), all);
            if (!Files.exists(file)) {
                Files.createDirectories(Objects.requireNonNull(file.getParent()));
            }
            Files.writeString(file, text + "\n");
        } catch (IOException e) {
            throw new Failure("can't write " + file + ": " + FileFailures.reason(e), e);
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
    }

    private void write(XMLStreamWriter xml, List<Case> all) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeCharacters("\n");
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", safe(suite));
        xml.writeAttribute("tests", String.valueOf(all.size()));
        xml.writeAttribute("failures", count(all, FAILURE));
        xml.writeAttribute("errors", count(all, ERROR));
        xml.writeAttribute("skipped", "0");
        xml.writeAttribute(
                "time",
                seconds(all.stream().map(Case::time).reduce(Duration.ZERO, Duration::plus)));
        for (var each : all) {
            xml.writeCharacters("\n  ");
            write(xml, each);
        }
        xml.writeCharacters("\n");
        xml.writeEndDocument();
        xml.close();
    }

    private void write(XMLStreamWriter xml, Case each) throws XMLStreamException {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", safe(suite));
        xml.writeAttribute("name", safe(each.name()));
        xml.writeAttribute("time", seconds(each.time()));
        var problem = each.problem();
        if (problem != null) {
            var lines = problem.message().lines().map(JunitReport::safe).toList();
            xml.writeStartElement(problem.element());
            xml.writeAttribute("type", problem.type());
            xml.writeAttribute("message", lines.isEmpty() ? "" : lines.getFirst());
            xml.writeCharacters(String.join("\n", lines));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private static String count(List<Case> all, String element) {
        return String.valueOf(
                all.stream()
                        .map(Case::problem)
                        .filter(problem -> problem != null && problem.element().equals(element))
                        .count());
    }

    private static String seconds(Duration time) {
        return String.format(Locale.ROOT, "%.3f", time.toMillis() / 1000.0);
    }

    private static String shortened(String text) {
        return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + "...";
    }

    private static String safe(String text) {
        return NOT_XML.matcher(SafeText.escape(text)).replaceAll("\uFFFD");
    }
}
