package org.lodestone.controls;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.lodestone.image.Ensemble;
import org.lodestone.patches.count.Binarization;
import org.lodestone.stats.Estimate;
import org.lodestone.stats.Holm;
import org.lodestone.stats.Replicates;
import org.lodestone.study.Study;

/**
 * Which signatures tell the images from the null ensembles. Each null is made from the same tiles that the images'
 * values come from, so the differences are paired, and are jackknifed over the tiles.
 *
 * <pre>{@code
 * Ensemble tiles = Tiles.draw(ensemble, Scorecard.TILES, Scorecard.SIDE, seed, workers);
 * Scorecard card = Scorecard.of(new Study(tiles), 6, new Binarization.EachImage());
 * Scorecard.Verdict verdict = card.verdict(Signature.PEAK_HEAT);
 * }</pre>
 *
 * @param nulls those that could be made: scrambling needs two images
 * @param contrasts one for each signature and each of those nulls
 */
public record Scorecard(
        int tiles,
        int side,
        int criticalLayer,
        Signatures.Result images,
        Map<NullModel, Signatures.Result> nulls,
        List<Contrast> contrasts) {
    /** The default size of the sample. */
    public static final int TILES = 48;

    public static final int SIDE = 384;

    /** With fewer tiles, or smaller ones, there are values but no verdicts. */
    public static final int LEAST_TILES = 8;

    public static final int LEAST_SIDE = 32;

    /** The most that the chance of any false {@link Outcome#DIFFERS}, over all the contrasts together, is meant to be. */
    public static final double FALSE_ALARMS = 0.05;

    /** What one contrast shows. */
    public enum Outcome {
        DIFFERS,
        /** No difference was found, which is not to say that there is none. */
        ALIKE,
        /** The null has the signature by construction. */
        KEPT,
        /** The sample is too small, or a value is missing on one side. */
        UNTESTED
    }

    /** What a signature's contrasts show together. */
    public enum Verdict {
        /** It differs from the phase-randomised null, and no null shares it. */
        SEPARATES,
        /** It differs from some nulls only. */
        PARTLY,
        SHARED,
        WITHHELD
    }

    /**
     * One signature against one null.
     *
     * @param difference the images' value less the null's
     * @param p after Holm's correction; NaN where there was no test
     */
    public record Contrast(Signature signature, NullModel model, Estimate difference, double p, Outcome outcome) {}

    /** For a study of square tiles of one size. */
    public static Scorecard of(Study tiles, int criticalLayer, Binarization binarization) {
        Ensemble sample = tiles.ensemble();
        Signatures statistic = new Signatures(sample, criticalLayer, binarization);
        Signatures.Result images = tiles.measure(statistic);
        Map<NullModel, Signatures.Result> nulls = new EnumMap<>(NullModel.class);
        for (NullModel model : NullModel.values()) {
            if (model != NullModel.SCRAMBLED || sample.size() > 1) {
                nulls.put(model, tiles.of(model.of(tiles)).measure(statistic));
            }
        }
        int side = sample.frames().getFirst().width();
        return new Scorecard(
                sample.size(), side, criticalLayer, images, nulls, contrasts(images, nulls, sample.size(), side));
    }

    private static List<Contrast> contrasts(
            Signatures.Result images, Map<NullModel, Signatures.Result> nulls, int tiles, int side) {
        List<Contrast> raw = new ArrayList<>();
        for (Signature signature : Signature.values()) {
            nulls.forEach((model, result) -> {
                Replicates difference = images.get(signature).minus(result.get(signature));
                boolean kept = model.keeps(signature);
                double p = isEnough(tiles, side) && !kept ? difference.p(model.margin(signature, side)) : Double.NaN;
                raw.add(new Contrast(
                        signature, model, difference.estimate(), p, kept ? Outcome.KEPT : Outcome.UNTESTED));
            });
        }
        double[] p = Holm.adjust(raw.stream().mapToDouble(Contrast::p).toArray());
        return IntStream.range(0, p.length)
                .mapToObj(i -> {
                    Contrast one = raw.get(i);
                    Outcome tested = p[i] <= FALSE_ALARMS ? Outcome.DIFFERS : Outcome.ALIKE;
                    return Double.isNaN(p[i])
                            ? one
                            : new Contrast(one.signature, one.model, one.difference, p[i], tested);
                })
                .toList();
    }

    private static boolean isEnough(int tiles, int side) {
        return tiles >= LEAST_TILES && side >= LEAST_SIDE;
    }

    /** Whether the sample is large enough for verdicts. */
    public boolean isEnough() {
        return isEnough(tiles, side);
    }

    /** The nulls against which a signature had one of some outcomes. */
    public List<NullModel> nulls(Signature signature, Outcome... outcomes) {
        return having(outcomes)
                .filter(contrast -> contrast.signature == signature)
                .map(Contrast::model)
                .toList();
    }

    /** The signatures that had one of some outcomes against a null. */
    public List<Signature> against(NullModel model, Outcome... outcomes) {
        return having(outcomes)
                .filter(contrast -> contrast.model == model)
                .map(Contrast::signature)
                .toList();
    }

    private Stream<Contrast> having(Outcome... outcomes) {
        return contrasts.stream().filter(contrast -> List.of(outcomes).contains(contrast.outcome));
    }

    public Verdict verdict(Signature signature) {
        List<NullModel> differing = nulls(signature, Outcome.DIFFERS);
        boolean shared = !nulls(signature, Outcome.ALIKE, Outcome.KEPT).isEmpty();
        if (!isEnough() || images.get(signature).estimate().isWithheld() || (differing.isEmpty() && !shared)) {
            return Verdict.WITHHELD;
        }
        if (differing.isEmpty()) {
            return Verdict.SHARED;
        }
        return !shared && differing.contains(NullModel.PHASE_RANDOMIZED) ? Verdict.SEPARATES : Verdict.PARTLY;
    }
}
