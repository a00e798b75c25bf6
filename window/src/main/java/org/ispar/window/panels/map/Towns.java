package org.ispar.window.panels.map;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.MapCoordinates;
import org.ispar.dat.Dats;
import org.ispar.window.panels.view.MapPoint;

/** The towns of Dereth, at the places where their portals arrive. */
final class Towns {
    /** The best known come first, since their labels get room first. */
    static final List<Town> DERETH =
            List.of(
                    town("Holtburg", "42.1N 33.6E"),
                    town("Shoushi", "33.5S 72.8E"),
                    town("Yaraq", "21.5S 1.8W"),
                    town("Sanamar", "72.1N 60.9W"),
                    town("Arwic", "33.3N 56.6E"),
                    town("Cragstone", "26.0N 48.4E"),
                    town("Zaikhal", "13.5N 0.7E"),
                    town("Hebian-To", "38.9S 82.6E"),
                    town("Ayan Baqur", "60.5S 88.0W"),
                    town("Fort Tethana", "1.7N 71.2W"),
                    town("Candeth Keep", "87.5S 67.0W"),
                    town("Linvak Tukal", "77.8S 28.0E"),
                    town("Stonehold", "68.7N 21.8W"),
                    town("Wai Jhou", "62.1S 51.2W"),
                    town("Eastwatch", "90.3N 43.3W"),
                    town("Timaru", "44.1N 78.3W"),
                    town("Qalaba'r", "74.6S 19.5E"),
                    town("Ahurenga", "46.1N 89.8W"),
                    town("Al-Arqas", "31.3S 13.2E"),
                    town("Al-Jalima", "7.2N 5.0E"),
                    town("Baishi", "49.3S 62.9E"),
                    town("Bandit Castle", "65.0N 49.3E"),
                    town("Bluespire", "39.5N 75.3W"),
                    town("Crater Lake Village", "64.8N 13.6E"),
                    town("Danby's Outpost", "23.2N 29.9W"),
                    town("Dryreach", "8.1S 74.0E"),
                    town("Eastham", "16.9N 63.5E"),
                    town("Glenden Wood", "29.7N 26.5E"),
                    town("Greenspire", "43.2N 66.8W"),
                    town("Kara", "83.5S 47.6E"),
                    town("Khayyaban", "47.4S 25.6E"),
                    town("Kryst", "74.6S 84.2E"),
                    town("Lin", "53.9S 74.3E"),
                    town("Lytelthorpe", "1.1N 51.7E"),
                    town("MacNiall's Freehold", "73.0S 92.0E"),
                    town("Mayoi", "61.9S 82.5E"),
                    town("Nanto", "52.2S 82.5E"),
                    town("Neydisa Castle", "69.5N 17.9E"),
                    town("Oolutanga's Refuge", "2.3N 95.5E"),
                    town("Plateau Village", "44.5N 43.1W"),
                    town("Redspire", "40.6N 83.0W"),
                    town("Rithwic", "10.8N 59.3E"),
                    town("Samsur", "3.2S 19.0E"),
                    town("Sawato", "29.2S 58.9E"),
                    town("Silyun", "87.3N 70.8W"),
                    town("Tou-Tou", "30.4S 94.7E"),
                    town("Tufa", "14.8S 6.1E"),
                    town("Uziz", "24.8S 28.4E"),
                    town("Xarabydun", "41.9S 16.1E"),
                    town("Yanshi", "12.6S 42.4E"));

    record Town(String name, MapCoordinates place) {
        MapPoint point() {
            return MapPoint.of(place.atHeight(0).orElseThrow());
        }

        LandblockId landblock() {
            return place.atHeight(0).orElseThrow().cell().landblock();
        }
    }

    private Towns() {}

    /**
     * All of them if most have buildings in these files, and else none: another world may have a
     * village of its own where Dereth has a town. It blocks.
     */
    static List<Town> in(Dats dats) {
        return given(id -> {
            var info = Dats.unlessDamaged(() -> dats.landBlockInfo(id));
            return info != null && !info.buildings().isEmpty();
        });
    }

    static List<Town> given(Predicate<LandblockId> hasBuildings) {
        long built =
                DERETH.stream()
                        .filter(town -> around(town.landblock()).anyMatch(hasBuildings))
                        .count();
        return built > DERETH.size() / 2 ? DERETH : List.of();
    }

    /** A portal may arrive just outside its town's landblock. */
    private static Stream<LandblockId> around(LandblockId middle) {
        return IntStream.range(0, 9)
                .mapToObj(i -> new LandblockId(middle.x() + i % 3 - 1, middle.y() + i / 3 - 1));
    }

    private static Town town(String name, String coordinates) {
        return new Town(name, MapCoordinates.parse(coordinates));
    }
}
