package org.lodestone.report.section.controls;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.lodestone.controls.NullModel;
import org.lodestone.controls.Scorecard;
import org.lodestone.controls.Scorecard.Outcome;
import org.lodestone.controls.Signature;
import org.lodestone.report.Numbers;

/** What the scorecard calls things, and the sentences that it draws from the contrasts. */
final class Wording {
    /**
     * How a signature is shown.
     *
     * @param headline the name of the same number in the whole ensemble
     * @param missing why the tiles may have no value
     */
    record Label(String name, String headline, String published, String missing) {}

    private Wording() {}

    static Label label(Signature signature, int critical) {
        String layer = "layer " + critical;
        String unordered = "there are too few ordered layers";
        String powerless = "the fit range holds no power";
        String patchless = "the tiles are too small for its patches";
        String peakless = "the specific heat has no peak";
        String determined = "the neighbours of a pixel all but determine it";
        String few = "there are too few clusters in its range";
        return switch (signature) {
            case ORDER_PARAMETER ->
                new Label("M of layer " + Math.max(1, critical - 1), "order_parameter", "−0.67, by its fit", unordered);
            case BETA -> new Label("β", "beta", "0.12", "M does not fall as a power");
            case ETA_IMAGE -> new Label("η of the images", "eta_image", "about 0", powerless);
            case ETA_LAYER -> new Label("η of " + layer, "eta_critical_layer", "0.21", powerless);
            case BLOCK_SCALING -> new Label("Block scaling, 3 × 3 (bits)", "js_1", "0.0085", patchless);
            case PATCH_ENTROPY -> new Label("Entropy, 4 × 4 (bits)", "entropy_4x4", "11.15", patchless);
            case PEAK_HEAT -> new Label("Specific-heat peak, 4 × 4", "peak_heat_4x4", "", peakless);
            case PEAK_TEMPERATURE -> new Label("Peak temperature", "peak_temperature_4x4", "near 1", peakless);
            case ENTROPY_ENERGY_SLOPE ->
                new Label(
                        "Entropy–energy slope, 4 × 4", "entropy_energy_slope_4x4", "about 1", "too few patterns recur");
            case J1 -> new Label("J1 of " + layer, "j1_layer_" + critical, "0.24", determined);
            case J2 -> new Label("J2 of " + layer, "j2_layer_" + critical, "0.11", determined);
            case CLUSTER_TAU -> new Label("Cluster exponent τ", "cluster_tau_median", "", few);
            case CLUSTER_DIMENSION -> new Label("Fractal dimension D", "cluster_dimension_median", "", few);
        };
    }

    static String name(NullModel model) {
        return switch (model) {
            case SHUFFLED -> "shuffled";
            case PHASE_RANDOMIZED -> "phase-randomised";
            case SCRAMBLED -> "scrambled";
        };
    }

    /** Whether one signature separates the images from the nulls. */
    static String sentence(Scorecard card, Signature signature) {
        List<NullModel> differing = card.nulls(signature, Outcome.DIFFERS);
        List<NullModel> sharing = card.nulls(signature, Outcome.ALIKE, Outcome.KEPT);
        List<NullModel> lacking = card.nulls(signature, Outcome.UNTESTED);
        String shared = nulls(sharing) + (sharing.size() == 1 ? " shares" : " share") + " it"
                + (card.nulls(signature, Outcome.ALIKE).isEmpty() ? " by construction" : "");
        String rest = lacking.isEmpty() ? "." : "; it could not be tested on " + nulls(lacking) + ".";
        return switch (card.verdict(signature)) {
            case SEPARATES ->
                "Separates the images from " + (lacking.isEmpty() ? "every null" : nulls(differing)) + rest;
            case PARTLY ->
                "Separates them only from " + nulls(differing) + (sharing.isEmpty() ? "" : ": " + shared) + rest;
            case SHARED -> "Does not separate them: " + shared + rest;
            case WITHHELD -> "No verdict: " + whyWithheld(card, signature) + ".";
        };
    }

    private static String whyWithheld(Scorecard card, Signature signature) {
        if (card.images().get(signature).estimate().isWithheld()) {
            return label(signature, card.criticalLayer()).missing;
        }
        return card.isEnough() ? "it rests on one tile, or no null has a value" : "the sample is too small";
    }

    private static String nulls(List<NullModel> models) {
        return "the " + list(models.stream().map(Wording::name).toList()) + (models.size() == 1 ? " null" : " nulls");
    }

    /** What all the signatures show together. It never calls the images critical. */
    static String conclusion(Scorecard card) {
        if (!card.isEnough()) {
            return "Verdicts need " + Scorecard.LEAST_TILES + " images of at least " + Scorecard.LEAST_SIDE + " × "
                    + Scorecard.LEAST_SIDE + " pixels, so the scorecard has only values.";
        }
        List<Signature> beyond = card.against(NullModel.PHASE_RANDOMIZED, Outcome.DIFFERS);
        if (card.against(NullModel.PHASE_RANDOMIZED, Outcome.DIFFERS, Outcome.ALIKE)
                .isEmpty()) {
            return "No signature could be tested against phase-randomised noise.";
        }
        if (beyond.isEmpty()) {
            return "No signature tells these images from noise with their own histograms and spectra, so none of"
                    + " them is evidence that the images are critical.";
        }
        return Numbers.count(beyond.size(), "signature") + " of " + Signature.values().length
                + (beyond.size() == 1 ? " tells" : " tell")
                + " these images from noise with their own histograms and spectra. That shows structure beyond the"
                + " spectrum. It does not prove that the images are critical.";
    }

    private static String list(List<String> items) {
        return items.size() < 2
                ? String.join("", items)
                : items.stream().limit(items.size() - 1L).collect(joining(", ")) + " and " + items.getLast();
    }
}
