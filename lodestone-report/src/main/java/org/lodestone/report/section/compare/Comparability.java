package org.lodestone.report.section.compare;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lodestone.LodestoneException;
import org.lodestone.compare.Comparison;

/** Which settings must agree before two results can be compared. */
public final class Comparability {
    /** Those that change what a number means. The rest, such as the seed or the number of images, change how sure it is. */
    public static final List<String> SETTINGS = List.of(
            "channel",
            "linearize",
            "luminance",
            "range",
            "downsample",
            "gain",
            "bases",
            "base",
            "window",
            "fit-range",
            "threshold",
            "layer",
            "preset",
            "patch",
            "radius",
            "tied",
            "method",
            "ridge",
            "symmetric");

    private Comparability() {}

    /**
     * One setting on which two sides disagree.
     *
     * @param setting the option's name, without its dashes
     */
    public record Conflict(String setting, String description) {}

    /** A setting counts only between sides that both have it: a run of {@code layers} has no window. */
    public static List<Conflict> conflicts(List<String> inputs, List<Map<String, Object>> settings) {
        List<Conflict> conflicts = new ArrayList<>();
        for (String setting : SETTINGS) {
            Map<String, String> firstWith = new LinkedHashMap<>();
            for (int side = 0; side < inputs.size(); side++) {
                Object value = settings.get(side).get(setting.replace('-', '_'));
                if (value != null) {
                    firstWith.putIfAbsent(text(setting, value), inputs.get(side));
                }
            }
            if (firstWith.size() > 1) {
                conflicts.add(new Conflict(
                        setting,
                        firstWith.entrySet().stream()
                                .map(side -> side.getKey() + " for " + side.getValue())
                                .collect(Collectors.joining(" but ", "--" + setting + " is ", ""))));
            }
        }
        return conflicts;
    }

    private static String text(String setting, Object value) {
        String text = value instanceof List<?> list
                ? list.stream().map(String::valueOf).distinct().sorted().collect(Collectors.joining(","))
                : value.toString().toLowerCase(Locale.ROOT);
        return !text.isEmpty() ? text : setting.equals("threshold") ? "ensemble" : "not set";
    }

    private static boolean isTiedToDepth(Side side) {
        return Stream.of("depth", "layer")
                .anyMatch(name -> !side.report()
                        .settings()
                        .getOrDefault(name, "")
                        .toString()
                        .isEmpty());
    }

    /** Refuses sides that have nothing to compare, and returns what a reader of the rest should know. */
    public static List<String> cautions(List<Side> sides, Comparison comparison) {
        Side first = sides.getFirst();
        List<String> cautions = new ArrayList<>();
        for (Side side : sides.subList(1, sides.size())) {
            Comparison.Pair pair = comparison.pairs().get(side.index() - 1);
            String both = first.input() + " and " + side.input();
            if (pair.differences().isEmpty() && pair.patterns().isEmpty()) {
                throw new LodestoneException(
                        both + " have no result in common. Compare folders of the same command, or of analyze");
            }
            for (Side.Row fit : first.rows("fit")) {
                side.rows("fit").stream()
                        .filter(other -> other.text("model").equals(fit.text("model"))
                                && other.number("ridge") != fit.number("ridge"))
                        .forEach(
                                other -> cautions.add(
                                        both + " chose ridges of " + fit.text("ridge") + " and " + other.text("ridge")
                                                + " for the model " + fit.text("model")
                                                + ". The larger shrinks the couplings more, which the intervals leave out: give both runs the same --ridge."));
            }
            if (first.depth() != side.depth() && first.depth() > 0 && side.depth() > 0) {
                String depths = both + " have depths of " + first.depth() + " and " + side.depth()
                        + " bits, so their layer numbers mean different things";
                String remedy = ". --depth " + Math.max(first.depth(), side.depth())
                        + " numbers them alike, if their pixel values are in the same units";
                boolean spatial = Stream.of("spectrum", "entropy")
                        .anyMatch(table -> !first.rows(table).isEmpty()
                                && !side.rows(table).isEmpty());
                if (!spatial || isTiedToDepth(first) || isTiedToDepth(side)) {
                    throw new LodestoneException(depths + remedy);
                }
                cautions.add(depths + ", and are not compared" + remedy + ".");
            }
        }
        return cautions;
    }
}
