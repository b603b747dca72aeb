package org.lodestone.controls;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.lodestone.image.Ensemble;
import org.lodestone.patches.count.Binarization;
import org.lodestone.stats.Estimate;
import org.lodestone.stats.Seed;
import org.lodestone.study.Study;
import org.lodestone.synth.GaussianFields;

class CoverageTest {
    private static final int RUNS = 40;

    /**
     * Independent pixels have η = 2 and no couplings. Intervals that cover 95 % of the time miss eight times or more in
     * 40 runs with a chance of 0.07 %, and never miss in 120 with a chance of 0.2 %.
     */
    @Test
    void intervalsCoverTheTruthAboutNineteenTimesInTwenty() {
        Map<Signature, Double> truth = Map.of(Signature.ETA_IMAGE, 2.0, Signature.J1, 0.0, Signature.J2, 0.0);
        List<Signature> misses = new ArrayList<>();
        for (int run = 0; run < RUNS; run++) {
            Ensemble noise = GaussianFields.ensemble(8, 64, 64, 0, new Seed(run));
            Signatures.Result result = new Study(noise).measure(new Signatures(noise, 6, new Binarization.Layer(1)));
            truth.forEach((signature, value) -> {
                Estimate estimate = result.get(signature).estimate();
                if (!(estimate.low() <= value && value <= estimate.high())) {
                    misses.add(signature);
                }
            });
        }
        assertThat(misses).isNotEmpty();
        truth.keySet()
                .forEach(signature -> assertThat(Collections.frequency(misses, signature))
                        .as(signature.key())
                        .isLessThan(8));
    }
}
