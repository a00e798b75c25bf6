package org.ispar.cli.replay;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.ispar.cli.io.Usage;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.WeenieClassId;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;

/** The flags of a {@link ContentFilter}. */
public final class ContentOptions {
    private static final int HEX = 16;

    @Option(
            names = "--class",
            paramLabel = "WCID",
            split = ",",
            converter = ClassConverter.class,
            description = "Only this class, by its number.")
    private List<WeenieClassId> classes = new ArrayList<>();

    @Option(
            names = "--landblock",
            paramLabel = "HEX",
            split = ",",
            converter = LandblockConverter.class,
            description = "Only what is in this landblock, such as A9B4.")
    private List<LandblockId> landblocks = new ArrayList<>();

    @Option(
            names = "--since",
            paramLabel = "DATE",
            converter = DateConverter.class,
            description =
                    "Only from this moment on: 2017-01-15 or 2017-01-15T20:30, in UTC unless an offset follows.")
    private @Nullable Instant since;

    @Option(
            names = "--before",
            paramLabel = "DATE",
            converter = DateConverter.class,
            description = "Only before this moment.")
    private @Nullable Instant before;

    @Option(
            names = "--regex",
            paramLabel = "PATTERN",
            converter = PatternConverter.class,
            description =
                    "Only what has a text in which this regular expression is found, in any case.")
    private List<Pattern> patterns = new ArrayList<>();

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec spec;

    /** Throws picocli's exception for wrong usage. */
    public ContentFilter toFilter() {
        Usage.require(
                spec,
                since == null || before == null || since.isBefore(before),
                "--since must be earlier than --before");
        return new ContentFilter(
                Set.copyOf(classes), Set.copyOf(landblocks), since, before, List.copyOf(patterns));
    }

    static final class ClassConverter implements ITypeConverter<WeenieClassId> {
        @Override
        public WeenieClassId convert(String text) {
            if (text.matches("\\d{1,9}")) {
                return new WeenieClassId(Integer.parseInt(text));
            }
            if (text.matches("(?i)0x[0-9a-f]{1,8}")) {
                return new WeenieClassId(Integer.parseUnsignedInt(text.substring(2), HEX));
            }
            throw new TypeConversionException(
                    "'"
                            + text
                            + "' is no class: give its number, as in 412, or find it by name with --regex");
        }
    }

    static final class LandblockConverter implements ITypeConverter<LandblockId> {
        @Override
        public LandblockId convert(String text) {
            if (!text.matches("(?i)(0x)?[0-9a-f]{4}")) {
                throw new TypeConversionException(
                        "'"
                                + text
                                + "' is no landblock: give the first four hex digits of a cell, as in A9B4");
            }
            return CellId.parse(text + "0000").landblock();
        }
    }

    static final class DateConverter implements ITypeConverter<Instant> {
        @Override
        public Instant convert(String text) {
            var moment = text.contains("T") ? text : text + "T00:00";
            try {
                return OffsetDateTime.parse(moment.matches(".*T.*[-+Z].*") ? moment : moment + "Z")
                        .toInstant();
            } catch (DateTimeParseException _) {
                throw new TypeConversionException(
                        "'"
                                + text
                                + "' is no date: write 2017-01-15, 2017-01-15T20:30 or 2017-01-15T20:30-05:00");
            }
        }
    }

    static final class PatternConverter implements ITypeConverter<Pattern> {
        @Override
        public Pattern convert(String text) {
            try {
                return Pattern.compile(text, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
            } catch (PatternSyntaxException e) {
                throw (TypeConversionException)
                        new TypeConversionException(
                                        "'"
                                                + text
                                                + "' is no regular expression: "
                                                + e.getDescription())
                                .initCause(e);
            }
        }
    }
}
