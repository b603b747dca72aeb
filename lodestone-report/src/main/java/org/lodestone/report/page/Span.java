package org.lodestone.report.page;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.report.figure.Figure;
import org.lodestone.report.figure.Grid;
import org.lodestone.report.figure.HeatMap;
import org.lodestone.report.figure.Plot;

/** How much of the page's two columns a figure takes. */
public enum Span {
    HALF,
    /** A narrow figure with no neighbour, whose caption takes the other column. */
    ALONE,
    WHOLE;

    public static List<Span> of(List<Figure> figures) {
        List<Span> spans = new ArrayList<>();
        for (Figure figure : figures) {
            if (!isNarrow(figure)) {
                spans.add(WHOLE);
            } else if (!spans.isEmpty() && spans.getLast() == ALONE) {
                spans.set(spans.size() - 1, HALF);
                spans.add(HALF);
            } else {
                spans.add(ALONE);
            }
        }
        return spans;
    }

    private static boolean isNarrow(Figure figure) {
        return switch (figure) {
            case Plot _, HeatMap _ -> true;
            case Grid grid ->
                grid.header().size() <= 4
                        && IntStream.range(0, grid.header().size()).noneMatch(grid::isProse);
            default -> false;
        };
    }
}
