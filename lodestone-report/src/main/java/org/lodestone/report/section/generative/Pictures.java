package org.lodestone.report.section.generative;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.lodestone.generative.ChainTrace;
import org.lodestone.image.Image;
import org.lodestone.report.Table;
import org.lodestone.report.figure.Axis;
import org.lodestone.report.figure.Caption;
import org.lodestone.report.figure.Gallery;
import org.lodestone.report.figure.Ink;
import org.lodestone.report.figure.Plot;
import org.lodestone.report.figure.Point;
import org.lodestone.report.figure.Series;
import org.lodestone.report.figure.Series.Style;
import org.lodestone.report.figure.Tone;

/** What the sections on sampling draw in common. */
final class Pictures {
    /** The longest side that a picture is stored at. */
    private static final int SIDE = 384;

    private static final int TRACE_POINTS = 200;

    private Pictures() {}

    /** The centres of some images, all in one tone, so that they can be compared. */
    static List<Gallery.Picture> of(List<Image> images, IntFunction<String> label) {
        List<Image> centres = images.stream()
                .map(image -> image.crop(Math.min(SIDE, image.width()), Math.min(SIDE, image.height())))
                .toList();
        Tone tone = centres.stream()
                .map(image -> image.depth() < Byte.SIZE
                        ? Tone.linear(Math.max(1, image.histogram().max()))
                        : Tone.of(image))
                .max(Comparator.comparingInt(Tone::white))
                .orElseThrow();
        return IntStream.range(0, centres.size())
                .mapToObj(i -> new Gallery.Picture(tone.show(centres.get(i)), label.apply(i)))
                .toList();
    }

    /** Each chain's magnetisation, at a bounded number of steps, which are added to a table too. */
    static Plot magnetization(
            Caption caption, ChainTrace trace, IntFunction<Ink> ink, Table.Builder table, String model) {
        int every = Math.ceilDiv(trace.steps(), TRACE_POINTS);
        List<Series> curves = new ArrayList<>();
        for (int chain = 0; chain < trace.chains(); chain++) {
            List<Point> points = new ArrayList<>();
            for (int step = 0; step < trace.steps(); step += every) {
                long sweep = (long) step * trace.sweepsApart();
                points.add(Point.of((double) sweep, trace.magnetizations().get(chain)[step]));
                table.row(
                        model,
                        chain,
                        sweep,
                        trace.energies().get(chain)[step],
                        points.getLast().y());
            }
            curves.add(new Series("", Style.LINE, ink.apply(chain), points));
        }
        return new Plot(
                caption, Axis.linear("Sweep"), Axis.linear("Magnetisation").between(-1, 1), curves, List.of());
    }

    static Table.Builder traceTable(String name) {
        return Table.named(name, "model chain sweep energy magnetization");
    }
}
