package org.lodestone.report.figure;

import java.util.List;

/** Series on a pair of axes. Keep to a few thousand points, so that the page stays quick. */
public record Plot(Caption caption, Axis x, Axis y, List<Series> series, List<Guide> guides) implements Figure {
    public Plot {
        series = List.copyOf(series);
        guides = List.copyOf(guides);
    }

    public boolean canShow(Point point) {
        return x.canShow(point.x()) && y.canShow(point.y());
    }
}
