package org.lodestone.report.section.lattice;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lodestone.lattice.Couplings;
import org.lodestone.lattice.Lattice;
import org.lodestone.lattice.Observable;
import org.lodestone.lattice.Scan;
import org.lodestone.lattice.Simulation;
import org.lodestone.report.Numbers;
import org.lodestone.report.Section;
import org.lodestone.report.Table;
import org.lodestone.report.figure.Axis;
import org.lodestone.report.figure.Caption;
import org.lodestone.report.figure.Gallery;
import org.lodestone.report.figure.Ink;
import org.lodestone.report.figure.Plot;
import org.lodestone.report.figure.Point;
import org.lodestone.report.figure.Series;

/** Monte Carlo runs along one parameter. */
public final class ScanSection {
    private static final int CURVE_POINTS = 120;
    private static final int MOST_PICTURES = 6;

    private ScanSection() {}

    /** There is one run for each point of the scan, which varies the given lattice. */
    public static Section of(Lattice lattice, Scan scan, List<Simulation> runs) {
        String name = name(scan);
        Section.Builder section = Section.titled(
                "Monte Carlo scan",
                "",
                "A periodic lattice of " + Words.size(lattice) + " spins, as " + name + " goes from "
                        + Words.precise(scan.from()) + " ("
                        + Words.of(runs.getFirst().plan().lattice().couplings()) + ") to " + Words.precise(scan.to())
                        + ". Each point is a run of its own.");
        Table.Builder table = Table.named(
                "scan", "point " + scan.parameter().key() + " algorithm burn_in " + SimulationSection.COLUMNS);
        Map<Observable, List<Point>> curves = new EnumMap<>(Observable.class);
        Map<String, List<String>> advice = new LinkedHashMap<>();
        for (int point = 0; point < runs.size(); point++) {
            Simulation run = runs.get(point);
            double value = scan.value(point);
            for (Observable observable : run.means().keySet()) {
                List<Object> row = new ArrayList<>(List.of(
                        point + 1,
                        value,
                        run.plan().algorithm().key(),
                        run.burnIn().sweeps()));
                row.addAll(SimulationSection.cells(run, observable));
                table.row(row.toArray());
                curves.computeIfAbsent(observable, _ -> new ArrayList<>())
                        .add(Point.of(value, run.mean(observable).estimate()));
            }
            SimulationSection.advice(run)
                    .ifPresent(text ->
                            advice.computeIfAbsent(text, _ -> new ArrayList<>()).add(Words.precise(value)));
        }
        advice.forEach(
                (text, values) -> section.warning("At " + name + " = " + String.join(", ", values) + ": " + text));
        curves.forEach((observable, points) -> section.figure(plot(lattice, scan, observable, points)));
        for (Observable observable : List.of(Observable.HEAT, Observable.SUSCEPTIBILITY)) {
            int peak = IntStream.range(0, runs.size())
                    .boxed()
                    .max(Comparator.comparingDouble(
                            i -> runs.get(i).mean(observable).value()))
                    .orElseThrow();
            section.headline(
                    "largest_" + observable.key(),
                    Words.of(observable) + " at its largest, at " + name + " = " + Words.precise(scan.value(peak)),
                    runs.get(peak).mean(observable).estimate(),
                    "");
        }
        int pictures = Math.min(MOST_PICTURES, runs.size());
        return section.figure(new Gallery(
                        new Caption("Configurations", "White is +1. Of a large lattice, the centre is shown.", ""),
                        192,
                        IntStream.range(0, pictures)
                                .map(i -> i * (runs.size() - 1) / (pictures - 1))
                                .mapToObj(point -> SimulationSection.picture(
                                        runs.get(point), 192, name + " = " + Words.precise(scan.value(point))))
                                .toList()))
                .table(table.build())
                .method("At each of " + runs.size() + " values of " + name + ", a periodic " + Words.size(lattice)
                        + " lattice was measured "
                        + Numbers.count(runs.getFirst().plan().sweeps(), "time")
                        + " after burn-in; errors allow for autocorrelation.")
                .build();
    }

    private static String name(Scan scan) {
        return switch (scan.parameter()) {
            case FIELD -> "h";
            case TEMPERATURE -> "T";
            default -> scan.parameter().name();
        };
    }

    private static Plot plot(Lattice lattice, Scan scan, Observable observable, List<Point> points) {
        List<Point> finite = new ArrayList<>();
        List<Point> infinite = new ArrayList<>();
        Scan fine = new Scan(scan.parameter(), scan.from(), scan.to(), CURVE_POINTS);
        for (int point = 0; point < CURVE_POINTS; point++) {
            Couplings model = scan.at(lattice.couplings(), fine.value(point));
            finite.add(Point.of(fine.value(point), observable.exact(lattice.with(model))));
            infinite.add(Point.of(fine.value(point), observable.limit(model)));
        }
        List<Series> series =
                new ArrayList<>(List.of(new Series("measured", Series.Style.POINTS, Ink.category(0), points)));
        for (Series exact : List.of(
                new Series("exact on this lattice", Series.Style.LINE, Ink.category(1), finite),
                new Series("infinite lattice", Series.Style.DASHED, Ink.BLACK, infinite))) {
            if (exact.points().stream()
                            .filter(point -> Double.isFinite(point.y()))
                            .count()
                    > 1) {
                series.add(exact);
            }
        }
        return new Plot(
                new Caption(
                        Words.of(observable),
                        "With 95 % intervals. The table gives each point's autocorrelation time, R-hat and verdict.",
                        "scan"),
                Axis.linear(name(scan)),
                Axis.linear(Words.of(observable)),
                series,
                List.of());
    }
}
