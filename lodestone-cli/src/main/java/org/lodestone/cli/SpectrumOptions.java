package org.lodestone.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.lodestone.image.Ensemble;
import org.lodestone.report.section.CorrelationSection;
import org.lodestone.report.section.SpectrumSection;
import org.lodestone.spectrum.Correlation;
import org.lodestone.spectrum.CorrelationStatistic;
import org.lodestone.spectrum.FitRange;
import org.lodestone.spectrum.Signal;
import org.lodestone.spectrum.Spectrum;
import org.lodestone.spectrum.SpectrumStatistic;
import org.lodestone.spectrum.Window;
import org.lodestone.study.Study;
import org.lodestone.synth.Scrambled;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of the spectral analysis, and its wiring. */
final class SpectrumOptions {
    /** The image and its layers are always measured; the others are on request. */
    enum Series {
        IMAGE,
        LAYERS,
        MEDIAN,
        SCRAMBLED
    }

    @Option(
            names = "--window",
            paramLabel = "hann|none",
            order = 20,
            description = "The taper applied before the FFT (default: hann).")
    private Window window = Window.HANN;

    @Option(
            names = "--fit-range",
            paramLabel = "LO:HI",
            converter = Range.class,
            order = 21,
            description =
                    "The frequencies over which η is fitted, in cycles per pixel (default: from 1/128, or 4 / shortest side"
                            + " if that is higher, to 1/4).")
    private @Nullable FitRange range;

    /** Fits every ensemble over this range, unless one was given. */
    void defaultTo(FitRange common) {
        range = range == null ? common : range;
    }

    /** Plans the spectra for the study's next pass. The step returned finishes them and adds their section. */
    Supplier<List<Spectrum>> plan(Run run, Study study, Set<Series> series, IntSupplier criticalLayer) {
        List<Signal> signals = new ArrayList<>(Signal.imageAndLayers(study.depth()));
        if (series.contains(Series.MEDIAN)) {
            signals.add(
                    new Signal.Binarised("median", study.survey().histogram().threshold()));
        }
        Supplier<List<Spectrum>> planned = study.plan(new SpectrumStatistic(signals, window, range));
        return () -> {
            List<Spectrum> spectra = new ArrayList<>(planned.get());
            if (series.contains(Series.SCRAMBLED)) {
                Ensemble scrambled = new Scrambled(study.readable(), study.seed());
                spectra.addAll(study.of(scrambled)
                        .measure(new SpectrumStatistic(List.of(new Signal.Whole("scrambled")), window, range)));
            }
            run.setting("fit_range", spectra.getFirst().range().toString());
            run.add(SpectrumSection.of(spectra, window, study.depth(), criticalLayer.getAsInt()));
            return spectra;
        };
    }

    Window window() {
        return window;
    }

    /** The same for the correlation functions. */
    static Runnable planCorrelations(Run run, Study study) {
        Supplier<List<Correlation>> planned = study.plan(new CorrelationStatistic(study.depth()));
        return () -> run.add(CorrelationSection.of(planned.get()));
    }

    static final class Range implements ITypeConverter<FitRange> {
        @Override
        public FitRange convert(String text) {
            String[] ends = text.split(":", -1);
            try {
                FitRange range = new FitRange(frequency(ends[0]), frequency(ends[ends.length - 1]));
                if (ends.length == 2 && 0 < range.low() && range.low() < range.high() && range.high() <= 0.5) {
                    return range;
                }
            } catch (NumberFormatException notANumber) {
                // the same advice serves
            }
            throw new TypeConversionException("'" + text
                    + "' is not LO:HI with 0 < LO < HI <= 0.5 cycles per pixel, such as" + " 0.01:0.25 or 1/64:1/4");
        }

        private static double frequency(String text) {
            String[] parts = text.split("/", 2);
            return Double.parseDouble(parts[0]) / (parts.length == 1 ? 1 : Double.parseDouble(parts[1]));
        }
    }
}
