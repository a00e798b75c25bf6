package org.ispar.practice.items;

import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import org.ispar.core.terms.Material;
import org.ispar.practice.truth.StockTemplates;

/** The bags that one salvaging makes: as on ACE, things of one material share a bag. */
final class SalvageBags {
    /** A bag being filled. */
    static final class Bag {
        final Material material;
        final IntSummaryStatistics workmanship = new IntSummaryStatistics();
        int units;

        Bag(Material material) {
            this.material = material;
        }

        int roundedWorkmanship() {
            return (int) Math.round(workmanship.getAverage());
        }
    }

    final List<Bag> bags = new ArrayList<>();

    /** What overflows starts another bag, unless it comes from a bag itself: then it is lost. */
    void add(Material material, int workmanship, int units, boolean isFromABag) {
        int left = units;
        while (left > 0) {
            var bag = withRoom(material);
            int added = Math.min(left, StockTemplates.SALVAGE_PER_BAG - bag.units);
            bag.units += added;
            bag.workmanship.accept(workmanship);
            left = isFromABag ? 0 : left - added;
        }
    }

    private Bag withRoom(Material material) {
        for (var bag : bags) {
            if (bag.material.equals(material) && bag.units < StockTemplates.SALVAGE_PER_BAG) {
                return bag;
            }
        }
        bags.add(new Bag(material));
        return bags.getLast();
    }
}
