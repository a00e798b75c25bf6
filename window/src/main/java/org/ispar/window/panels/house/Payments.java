package org.ispar.window.panels.house;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.labelled;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.text;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.player.HousePayment;
import org.ispar.world.player.HouseTerms;

/** A house's price and rent, as panels show them. */
final class Payments {
    private Payments() {}

    static View price(HouseTerms terms) {
        return labelled(
                "Price",
                column(
                                terms.price().stream()
                                        .map(part -> text(part.describe(part.required())))
                                        .toList())
                        .gap(1));
    }

    static View rent(HouseTerms terms) {
        var rows =
                terms.rent().stream()
                        .map(part ->
                                row(
                                        text(part.describe(part.required())).grow(),
                                        terms.isRentFree() || part.owed() == 0
                                                ? faint("Paid").in(ThemeColour.GOOD)
                                                : faint(Formats.number(part.owed()) + " owed")
                                                        .in(ThemeColour.BAD)))
                        .toList();
        return labelled("Rent", column(rows).gap(1));
    }

    static String inWords(List<HousePayment> parts, ToIntFunction<HousePayment> count) {
        return parts.stream()
                .filter(part -> count.applyAsInt(part) > 0)
                .map(part -> part.describe(count.applyAsInt(part)))
                .collect(Collectors.joining(" and "));
    }
}
