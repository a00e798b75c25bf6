package org.ispar.cli.export.format;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.cli.export.content.Spawn;
import org.ispar.cli.replay.CaptureDates;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.space.Position;
import org.ispar.core.value.Flags;
import org.ispar.protocol.message.object.ModelData;

/** Values as plain text, the same in every format. */
final class PlainValues {
    private PlainValues() {}

    static String text(Object value) {
        return switch (value) {
            case Float number -> decimal(Float.toString(number));
            // Most come as floats, and 1.2 should not become 1.2000000476837158.
            case Double number ->
                    number == number.floatValue()
                            ? text(number.floatValue())
                            : decimal(number.toString());
            case WeenieClassId wcid -> Integer.toUnsignedString(wcid.value());
            case Instant date -> CaptureDates.text(date);
            case List<?> list -> words(list.stream());
            case Flags<?> flags -> words(flags.names().stream());
            case ModelData model -> text(model);
            case Position position ->
                    words(
                            Stream.concat(
                                    Stream.of(position.cell()), coordinates(position).stream()));
            case Spawn.Claim claim ->
                    words(
                            Stream.concat(
                                    Stream.of(claim.wcid()), Stream.ofNullable(claim.position())));
            default -> value.toString();
        };
    }

    /** The place in its cell, then the rotation from w to z. */
    static List<Float> coordinates(Position position) {
        var at = position.origin();
        var turn = position.rotation();
        return List.of(at.x(), at.y(), at.z(), turn.w(), turn.x(), turn.y(), turn.z());
    }

    private static String text(ModelData model) {
        return words(
                Stream.of(
                                model.subPalettes().stream()
                                        .map(each ->
                                                "palette:"
                                                        + each.id()
                                                        + ":"
                                                        + each.offset()
                                                        + ":"
                                                        + each.length()),
                                model.textureChanges().stream()
                                        .map(each ->
                                                "texture:"
                                                        + each.part()
                                                        + ":"
                                                        + each.oldTexture()
                                                        + ":"
                                                        + each.newTexture()),
                                model.partChanges().stream()
                                        .map(each -> "part:" + each.part() + ":" + each.mesh()))
                        .flatMap(changes -> changes));
    }

    private static String words(Stream<?> values) {
        return values.map(PlainValues::text).collect(Collectors.joining(" "));
    }

    private static String decimal(String digits) {
        return new BigDecimal(digits).stripTrailingZeros().toPlainString();
    }
}
