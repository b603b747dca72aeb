package org.lodestone.report.section;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.lodestone.image.Histogram;
import org.lodestone.image.Image;
import org.lodestone.layers.Layers;
import org.lodestone.layers.Layers.Disjunction;
import org.lodestone.layers.Layers.Layer;
import org.lodestone.layers.Layers.Transition;
import org.lodestone.report.Citation;
import org.lodestone.report.Headline;
import org.lodestone.report.Method;
import org.lodestone.report.Numbers;
import org.lodestone.report.Section;
import org.lodestone.report.Table;
import org.lodestone.report.figure.Axis;
import org.lodestone.report.figure.Caption;
import org.lodestone.report.figure.Grid;
import org.lodestone.report.figure.Guide;
import org.lodestone.report.figure.Ink;
import org.lodestone.report.figure.Plot;
import org.lodestone.report.figure.Point;
import org.lodestone.report.figure.Series;
import org.lodestone.report.figure.Series.Style;
import org.lodestone.stats.Estimate;
import org.lodestone.study.Survey;

/** The transition down the layers (Saremi, Figs. 1 and 2). */
public final class LayerSection {
    private static final int CURVE_POINTS = 200;

    /** An interval of λc narrower than this, in layers, has not left its kink. */
    private static final double KINK = 0.005;

    private final Layers layers;
    private final Axis depthAxis;

    private LayerSection(Layers layers) {
        this.layers = layers;
        depthAxis = Axis.linear("Layer λ*").between(0, layers.depth() + 1);
    }

    /** The example is the survey's first image. */
    public static Section of(Layers layers, Survey survey, Image example) {
        return new LayerSection(layers).section(survey, example);
    }

    private Section section(Survey survey, Image example) {
        Section.Builder section = Section.titled(
                "Layers",
                "Saremi and Sejnowski 2013, Figs. 1 and 2",
                "Each digit of the pixel values makes a layer, and each layer is read as a magnet. The top layers are"
                        + " ordered and the bottom ones are not; the paper finds a phase transition between them. Everything"
                        + " here follows from each image's histogram, so it says nothing yet of spatial structure.");
        headlines().forEach(h -> section.headline(h.name(), h.label(), h.estimate(), h.published()));
        if (layers.darkImages() > 0) {
            section.warning("The median layer leaves out " + Numbers.count(layers.darkImages(), "image")
                    + " whose median is 0.");
        }
        List<Double> pooled = pooledAgreement(survey.histogram());
        return section.figure(DecompositionSection.stack(
                        survey.images().getFirst().frame().name(), example, 2, layers.criticalLayer()))
                .figure(magnetisation())
                .figure(accumulated())
                .figure(isolated())
                .figure(disjunction(pooled))
                .figure(windows())
                .method(Method.INTERVALS)
                .method(method(), Citation.SAREMI)
                .table(layerTable())
                .table(transitionTable())
                .table(disjunctionTable(pooled))
                .build();
    }

    private String method() {
        String bases = layers.layers().stream()
                .map(layer -> String.valueOf(layer.base()))
                .distinct()
                .collect(Collectors.joining(", "));
        return "Pixel values of " + Numbers.count(layers.depth(), "bit")
                + " were decomposed into layers of digits (base " + bases
                + "), and the magnetisation M and the shares S and A of the squared norm were averaged over images"
                + (layers.transition().beta().isWithheld()
                        ? ""
                        : "; ⟨M⟩ = (λc − λ*)^β / C was fitted by least squares for λ* from "
                                + (layers.criticalLayer() - 1) + " to " + layers.criticalLayer());
    }

    /** Every resample may put λc on the same data point, and an interval of no width would claim too much. */
    private static Estimate lambdaC(Transition fit) {
        Estimate place = fit.lambdaC();
        return place.high() - place.low() < KINK
                ? Estimate.of(place.value()).noting("at a kink of the fit's loss, which resampling does not move")
                : place;
    }

    /** Those that the paper gives for base 2. */
    private List<Headline> binaryHeadlines() {
        List<Layer> binary =
                layers.layers().stream().filter(layer -> layer.base() == 2).toList();
        if (binary.isEmpty()) {
            return List.of();
        }
        String black = "the images are black";
        double peak = binary.stream()
                .filter(layer -> layer.s().value() > 0)
                .max(Comparator.comparingDouble(layer -> layer.s().value()))
                .map(layer -> (double) layer.layer())
                .orElse(Double.NaN);
        return List.of(
                new Headline(
                        "s_peak_layer",
                        "Layer where the information S peaks",
                        Estimate.of(peak).orWithheld(black),
                        "5"),
                new Headline(
                        "a_critical_layer",
                        "Information A down to the critical layer",
                        binary.get(layers.criticalLayer() - 1).a().orWithheld(black),
                        "0.89 in layers 3 to 6"));
    }

    private List<Headline> headlines() {
        Transition transition = layers.transition();
        List<Headline> headlines = new ArrayList<>(List.of(
                new Headline("median_layer", "Median layer", layers.medianLayer(), "5.7"),
                new Headline("critical_layer", "Critical layer", Estimate.of(layers.criticalLayer()), "6"),
                new Headline("lambda_c", "Transition λc", lambdaC(transition), "6.00"),
                new Headline("beta", "Order-parameter exponent β", transition.beta(), "0.12"),
                new Headline("c", "Amplitude C", transition.c(), "−1.50"),
                new Headline("lambda_a", "Information midpoint λA", layers.lambdaA(), "4")));
        headlines.addAll(binaryHeadlines());
        headlines.add(new Headline(
                "or_agreement",
                "Agreement of the median split with the OR of the top layers",
                layers.disjunction().nearest(),
                "“approximately equal”"));
        return headlines;
    }

    private List<Double> pooledAgreement(Histogram histogram) {
        int threshold = histogram.threshold();
        return IntStream.rangeClosed(1, layers.depth())
                .mapToObj(layer -> Disjunction.agreement(histogram, threshold, layers.depth(), layer))
                .toList();
    }

    private Plot magnetisation() {
        List<Series> series = byBase(
                Style.POINTS,
                layer -> new Point(
                        layer.star(),
                        layer.m().value(),
                        layer.m().value() - layer.mSd(),
                        layer.m().value() + layer.mSd()));
        Transition fit = layers.transition();
        if (!fit.beta().isWithheld()) {
            series.add(curve(
                    "power law",
                    layers.criticalLayer() - fit.window(),
                    fit.lambdaC().value(),
                    fit::at));
        }
        return new Plot(
                new Caption(
                        "Magnetisation",
                        "M is −1 where a layer is all zeros and near 0 where it is disordered. Bars are the spread"
                                + " between images (one standard deviation). The curve is (λc − λ*)^β / C; a"
                                + " two-dimensional Ising magnet has β = 1/8.",
                        "layers"),
                depthAxis,
                Axis.linear("Magnetisation ⟨M⟩"),
                series,
                List.of(Guide.atX(layers.criticalLayer(), "critical layer")));
    }

    private Plot accumulated() {
        List<Series> series = byBase(Style.POINTS, layer -> Point.of(layer.star(), layer.a()));
        series.add(curve("sigmoid", 0, layers.depth(), layers::sigmoid));
        return new Plot(
                new Caption(
                        "Accumulated information",
                        "A is the share of an image's squared norm that the layers down to λ* rebuild. Where it climbs"
                                + " is where the picture is; the sigmoid is half way up at λA.",
                        "layers"),
                depthAxis,
                Axis.linear("Accumulated share ⟨A⟩").between(0, 1),
                series,
                List.of(Guide.atX(layers.lambdaA().value(), "λA")));
    }

    private Plot isolated() {
        return new Plot(
                new Caption(
                        "Information in each layer",
                        "S is the share that one layer rebuilds alone. In the paper the binary layers peak at layer 5,"
                                + " just above the transition.",
                        "layers"),
                depthAxis,
                Axis.linear("Share ⟨S⟩"),
                byBase(Style.JOINED, layer -> Point.of(layer.star(), layer.s())),
                List.of());
    }

    private Plot disjunction(List<Double> pooled) {
        List<Point> own = new ArrayList<>();
        List<Point> shared = new ArrayList<>();
        for (int layer = 1; layer <= layers.depth(); layer++) {
            own.add(Point.of(layer, layers.disjunction().byLayer().get(layer - 1)));
            shared.add(Point.of(layer, pooled.get(layer - 1)));
        }
        return new Plot(
                new Caption(
                        "The link between the papers",
                        "Stephens splits images at the median. This is the share of pixels on which that binary image"
                                + " equals the OR of binary layers 1 to λ: ½ is chance, and a peak near 1 means that both"
                                + " papers study nearly the same picture.",
                        "disjunction"),
                Axis.linear("Lowest layer in the OR, λ").between(0, layers.depth() + 1),
                Axis.linear("Agreement"),
                List.of(
                        new Series("each image's median", Style.JOINED, Ink.category(0), own),
                        new Series("the ensemble's threshold", Style.JOINED, Ink.category(1), shared)),
                List.of(Guide.atX(layers.medianLayer().value(), "median layer")));
    }

    private Grid windows() {
        return new Grid(
                new Caption(
                        "How far β depends on its window",
                        "The power law is fitted on the points just before the critical layer. If β moves as that window"
                                + " widens, it describes the window more than a critical point. Intervals are in brackets;"
                                + " λc has none where it sits at a kink of the loss.",
                        "transition"),
                List.of("Window", "λc", "β", "C"),
                layers.transitions().stream()
                        .map(fit -> List.of(
                                Numbers.count(fit.window(), "layer"),
                                Numbers.text(lambdaC(fit)),
                                Numbers.text(fit.beta()),
                                Numbers.text(fit.c())))
                        .toList());
    }

    private List<Series> byBase(Style style, Function<Layer, Point> point) {
        List<Series> series = new ArrayList<>();
        for (int base : layers.layers().stream().map(Layer::base).distinct().toList()) {
            series.add(new Series(
                    "base " + base,
                    style,
                    Ink.category(series.size()),
                    layers.layers().stream()
                            .filter(layer -> layer.base() == base)
                            .map(point)
                            .toList()));
        }
        return series;
    }

    private static Series curve(String name, double from, double to, DoubleUnaryOperator function) {
        return new Series(
                name,
                Style.LINE,
                Ink.BLACK,
                IntStream.rangeClosed(0, CURVE_POINTS)
                        .mapToDouble(i -> to - (to - from) * (CURVE_POINTS - i) / CURVE_POINTS)
                        .mapToObj(x -> Point.of(x, function.applyAsDouble(x)))
                        .toList());
    }

    private Table layerTable() {
        Table.Builder table =
                Table.named("layers", "base layer layer_star m m_sd s a m_low m_high s_low s_high a_low a_high");
        for (Layer layer : layers.layers()) {
            table.row(
                    layer.base(),
                    layer.layer(),
                    layer.star(),
                    layer.m().value(),
                    layer.mSd(),
                    layer.s().value(),
                    layer.a().value(),
                    layer.m().low(),
                    layer.m().high(),
                    layer.s().low(),
                    layer.s().high(),
                    layer.a().low(),
                    layer.a().high());
        }
        return table.build();
    }

    private Table transitionTable() {
        Table.Builder table = Table.named("transition", "name value low high note");
        headlines().forEach(headline -> row(table, headline.name(), headline.estimate()));
        row(table, "or_agreement_strict", layers.disjunction().strict());
        row(table, "median_layer_sd", Estimate.of(layers.medianLayerSd()).orWithheld("it needs two images"));
        for (Transition fit :
                layers.transitions().subList(1, layers.transitions().size())) {
            row(table, "lambda_c_window_" + fit.window(), lambdaC(fit));
            row(table, "beta_window_" + fit.window(), fit.beta());
            row(table, "c_window_" + fit.window(), fit.c());
        }
        return table.build();
    }

    private static void row(Table.Builder table, String name, Estimate estimate) {
        table.row(name, estimate, estimate.note());
    }

    private Table disjunctionTable(List<Double> pooled) {
        Table.Builder table = Table.named("disjunction", "layer agreement low high ensemble_agreement");
        for (int layer = 1; layer <= layers.depth(); layer++) {
            table.row(layer, layers.disjunction().byLayer().get(layer - 1), pooled.get(layer - 1));
        }
        return table.build();
    }
}
