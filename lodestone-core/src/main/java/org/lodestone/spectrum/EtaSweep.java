package org.lodestone.spectrum;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lodestone.image.Image;
import org.lodestone.stats.Estimate;
import org.lodestone.study.Groups;
import org.lodestone.study.Statistic;
import org.lodestone.study.Study;

/** Measures η over many fit ranges, for one window. A true power law gives the same η over all of them. */
public final class EtaSweep implements Statistic<RingSums, List<EtaSweep.Point>> {
    private static final int LOWEST_OCTAVE = -8;
    private static final int LEAST_OCTAVES = 2;
    private static final List<Double> UPPER_ENDS = List.of(0x1p-3, 0x1p-2, 0x1p-1);

    /** One fit. */
    public record Point(Signal signal, Window window, FitRange range, Estimate eta) {}

    private final List<Signal> signals;
    private final Window window;
    private final SpectrumStatistic spectra;

    private EtaSweep(List<Signal> signals, Window window) {
        this.signals = List.copyOf(signals);
        this.window = window;
        spectra = new SpectrumStatistic(signals, window, null);
    }

    /** With each window, over every range of whole octaves that the images are large enough for. */
    public static List<Point> measure(Study study, List<Signal> signals) {
        List<Supplier<List<Point>>> planned = Stream.of(Window.values())
                .map(window -> study.plan(new EtaSweep(signals, window)))
                .toList();
        return planned.stream().flatMap(points -> points.get().stream()).toList();
    }

    @Override
    public String name() {
        return "fit ranges";
    }

    @Override
    public int bytesPerPixel() {
        return spectra.bytesPerPixel();
    }

    @Override
    public RingSums empty() {
        return spectra.empty();
    }

    @Override
    public void measure(RingSums sums, Image image, int index) {
        spectra.measure(sums, image, index);
    }

    @Override
    public void merge(RingSums sums, RingSums other) {
        sums.add(other);
    }

    @Override
    public List<Point> finish(Groups<RingSums> groups) {
        RingSums total = groups.total();
        List<RingSums> leftOut = groups.jackknife(sums -> sums);
        List<FitRange> ranges = UPPER_ENDS.stream()
                .flatMap(high -> IntStream.rangeClosed(LOWEST_OCTAVE, Math.getExponent(high) - LEAST_OCTAVES)
                        .mapToObj(octave -> new FitRange(Math.scalb(1.0, octave), high)))
                .filter(range -> range.low() * total.shortestSide >= 2)
                .toList();
        return IntStream.range(0, signals.size())
                .boxed()
                .flatMap(i -> ranges.stream()
                        .map(range -> new Point(
                                signals.get(i),
                                window,
                                range,
                                Estimate.jackknife(total, leftOut, sums -> sums.eta(i, range)))))
                .filter(point -> !point.eta().isWithheld())
                .toList();
    }
}
