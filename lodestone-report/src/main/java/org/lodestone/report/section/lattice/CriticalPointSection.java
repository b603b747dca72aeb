package org.lodestone.report.section.lattice;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.lodestone.lattice.CriticalPoint;
import org.lodestone.report.Section;
import org.lodestone.report.Table;
import org.lodestone.report.figure.Axis;
import org.lodestone.report.figure.Caption;
import org.lodestone.report.figure.Guide;
import org.lodestone.report.figure.Ink;
import org.lodestone.report.figure.Plot;
import org.lodestone.report.figure.Point;
import org.lodestone.report.figure.Series;

/** The transition of one model, from Binder crossings. */
public final class CriticalPointSection {
    private CriticalPointSection() {}

    public static Section of(CriticalPoint point) {
        Section.Builder section = Section.titled(
                        "Critical point",
                        "",
                        "The model " + Words.of(point.couplings())
                                + " is at T = 1. Multiplied by T/Tc, its couplings are critical.")
                .headline("t_over_tc", "T/Tc", point.ratio(), "")
                .headline(
                        "critical_j1",
                        "J1 at the transition",
                        point.critical(point.couplings().j1()),
                        "");
        add(section, "model", "the model", point);
        return section.build();
    }

    /** Adds the curves, their tables and their method. */
    static void add(Section.Builder section, String key, String label, CriticalPoint point) {
        List<CriticalPoint.Curve> curves = point.curves();
        Table.Builder binder = Table.named("binder", "model side beta binder binder_low binder_high");
        Table.Builder crossings = Table.named("crossings", "model side next_side beta beta_low beta_high");
        List<Series> series = new ArrayList<>();
        for (int size = 0; size < curves.size(); size++) {
            CriticalPoint.Curve curve = curves.get(size);
            List<Point> points = new ArrayList<>();
            for (int i = 0; i < curve.betas().size(); i++) {
                binder.row(
                        key, curve.side(), curve.betas().get(i), curve.binder().get(i));
                points.add(Point.of(curve.betas().get(i), curve.binder().get(i)));
            }
            series.add(new Series(
                    curve.side() + " × " + curve.side(), Series.Style.LINE, Ink.ramp(size, curves.size()), points));
            if (size > 0) {
                crossings.row(
                        key,
                        curves.get(size - 1).side(),
                        curve.side(),
                        point.crossings().get(size - 1));
            }
        }
        section.table(binder.build()).table(crossings.build());
        if (!curves.isEmpty()) {
            section.figure(new Plot(
                            new Caption(
                                    "Binder crossings of " + label,
                                    "The cumulant rises from 0 in disorder to ⅔ in order, the more steeply the larger the lattice. The"
                                            + " curves cross where β times the couplings is critical, so that β is T/Tc.",
                                    "binder"),
                            Axis.linear("factor β on the couplings"),
                            Axis.linear("Binder cumulant"),
                            series,
                            point.ratio().isWithheld()
                                    ? List.of()
                                    : List.of(Guide.atX(point.ratio().value(), "T/Tc"))))
                    .method(
                            "Critical temperatures in zero field were found from crossings of the reweighted Binder cumulant on periodic"
                                    + " lattices of side "
                                    + curves.stream()
                                            .map(curve -> "" + curve.side())
                                            .collect(Collectors.joining(", ")) + ".");
        }
    }
}
