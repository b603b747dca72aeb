package org.lodestone.controls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.layers.ExposureSweep;
import org.lodestone.patches.PatchSettings;
import org.lodestone.patches.Patches;
import org.lodestone.patches.count.Binarization;
import org.lodestone.patches.count.Shape;
import org.lodestone.patches.thermo.Heat;
import org.lodestone.spectrum.EtaSweep;
import org.lodestone.spectrum.Signal;
import org.lodestone.spectrum.Spectrum;
import org.lodestone.spectrum.SpectrumStatistic;
import org.lodestone.spectrum.Window;
import org.lodestone.stats.Seed;
import org.lodestone.study.Study;
import org.lodestone.synth.GaussianFields;

class SensitivityTest {
    @Test
    void aFractionOfALayerIsAChangeOfExposure() {
        SplittableRandom random = new SplittableRandom(1);
        Image image = Image.of(50, 40, 10, (_, _) -> 100 + random.nextInt(500));

        List<ExposureSweep.Point> sweep = new Study(Ensemble.of(List.of(image))).measure(new ExposureSweep(10));

        assertThat(sweep).hasSize(80).allSatisfy(point -> {
            int layer = (int) Math.ceil(point.layer());
            Image dimmed = image.map(10, value -> (int) (value * Math.pow(2, point.layer() - layer)));
            assertThat(point.m().value()).isCloseTo(dimmed.layer(layer).ones() / 1000.0 - 1, within(1e-12));
        });
    }

    /** The tolerance is over four standard errors of the narrowest range checked. */
    @Test
    void aTruePowerLawHasOneEtaOverEveryRange() {
        Study study = new Study(GaussianFields.ensemble(16, 256, 256, 1.5, new Seed(2)));
        List<Signal> image = List.of(new Signal.Whole("image"));

        List<EtaSweep.Point> sweep = EtaSweep.measure(study, image);

        assertThat(sweep)
                .filteredOn(point -> point.range().low() >= 0x1p-5)
                .hasSize(12)
                .allSatisfy(point -> assertThat(point.eta().value()).isCloseTo(0.5, within(0.12)));
        Spectrum usual = study.measure(new SpectrumStatistic(image)).getFirst();
        assertThat(sweep)
                .filteredOn(
                        point -> point.window() == Window.HANN && point.range().equals(usual.range()))
                .singleElement()
                .satisfies(point ->
                        assertThat(point.eta().high()).isCloseTo(usual.eta().high(), within(1e-9)));
    }

    @Test
    void thePeakOfUndersampledPatchesMovesWithTheSample() {
        Study study = new Study(GaussianFields.ensemble(16, 32, 32, 2, new Seed(3)));
        Shape shape = new Shape(4, 4);

        Heat heat = Patches.plan(study, new PatchSettings(List.of(shape), new Binarization.EachImage()))
                .get()
                .shapes()
                .getFirst()
                .heat();

        assertThat(heat.peakBySample())
                .extracting(Heat.Peak::samples)
                .containsExactly(841.0, 1682.0, 3364.0, 6728.0, 13_456.0);
        assertThat(heat.peakBySample().getLast().heat())
                .isEqualTo(heat.peakHeat().value());
        assertThat(heat.peakBySample().getFirst().heat())
                .isLessThan(heat.peakHeat().value());
    }
}
