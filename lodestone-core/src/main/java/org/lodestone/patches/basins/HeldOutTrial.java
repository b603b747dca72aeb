package org.lodestone.patches.basins;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import org.lodestone.patches.basins.Predictions.Comparison;
import org.lodestone.patches.basins.Predictions.Score;
import org.lodestone.stats.Estimate;
import org.lodestone.stats.Seed;
import org.lodestone.study.Workers;

/** Runs the perceptron test: trains on every other group of images, and tests on the groups between. */
final class HeldOutTrial {
    /** Of members and of other patches, on each side of the split. */
    private static final int LEAST_EXAMPLES = 100;

    private static final int NONE = -1;

    private record Outcome(int basin, int trained, int tested, Roc one, Roc several) {}

    private final List<Surrounds> training = new ArrayList<>();
    private final List<Surrounds> testing = new ArrayList<>();
    private final Seed seed;

    HeldOutTrial(List<Surrounds> groups, Seed seed) {
        for (int group = 0; group < groups.size(); group++) {
            (group % 2 == 0 ? training : testing).add(groups.get(group));
        }
        this.seed = seed;
    }

    Predictions run(int basins, Workers workers) {
        if (testing.isEmpty()) {
            return withheld("it needs two images of at least 10 × 10 pixels, so that one can be held out");
        }
        List<Example> typical = new ArrayList<>();
        training.forEach(group -> typical.addAll(group.background));
        training.forEach(group -> typical.addAll(group.members));
        Features features = new Features(typical);
        Side trainingSide = new Side(training, features);
        Side testingSide = new Side(testing, features);
        List<Outcome> outcomes = workers.map(basins, basin -> test(basin, trainingSide, testingSide)).stream()
                .flatMap(Optional::stream)
                .toList();
        if (outcomes.isEmpty()) {
            return withheld(
                    "no basin has " + LEAST_EXAMPLES + " patches in it and out of it in each half of the images");
        }
        return new Predictions(
                outcomes.stream()
                        .map(o -> new Predictions.Basin(o.basin + 1, o.trained, o.tested, compare(List.of(o))))
                        .toList(),
                compare(outcomes));
    }

    private Optional<Outcome> test(int basin, Side trainingSide, Side testingSide) {
        List<float[]> members = flat(trainingSide.members(basin));
        List<float[]> others = flat(trainingSide.others(basin));
        List<List<float[]>> newMembers = testingSide.members(basin);
        List<List<float[]>> newOthers = testingSide.others(basin);
        int tested = flat(newMembers).size();
        if (IntStream.of(members.size(), others.size(), tested, flat(newOthers).size())
                .anyMatch(size -> size < LEAST_EXAMPLES)) {
            return Optional.empty();
        }
        List<Roc> rocs = IntStream.of(1, Predictions.FILTERS)
                .mapToObj(filters -> Perceptron.train(
                        filters, members, others, seed.derive(basin).random()))
                .map(model -> new Roc(scores(model, newMembers), scores(model, newOthers)))
                .toList();
        return Optional.of(new Outcome(basin, members.size(), tested, rocs.get(0), rocs.get(1)));
    }

    private static List<float[]> flat(List<List<float[]>> groups) {
        List<float[]> all = new ArrayList<>();
        groups.forEach(all::addAll);
        return all;
    }

    private static List<float[]> scores(Perceptron model, List<List<float[]>> groups) {
        List<float[]> scores = new ArrayList<>();
        for (List<float[]> inputs : groups) {
            float[] values = new float[inputs.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = model.score(inputs.get(i));
            }
            scores.add(values);
        }
        return scores;
    }

    private Comparison compare(List<Outcome> outcomes) {
        return new Comparison(
                score(outcomes.stream().map(Outcome::one).toList()),
                score(outcomes.stream().map(Outcome::several).toList()),
                mean(outcomes, (o, leftOut) -> o.several.area(leftOut) - o.one.area(leftOut)));
    }

    private Score score(List<Roc> rocs) {
        return new Score(
                mean(rocs, Roc::area).within(0, 1), mean(rocs, Roc::accuracy).within(0, 1));
    }

    private <T> Estimate mean(List<T> basins, ToDoubleBiFunction<T, Integer> without) {
        IntToDoubleFunction mean = leftOut -> basins.stream()
                        .mapToDouble(basin -> without.applyAsDouble(basin, leftOut))
                        .sum()
                / basins.size();
        return Estimate.jackknife(
                mean.applyAsDouble(NONE),
                IntStream.range(0, testing.size()).mapToDouble(mean).toArray());
    }

    private static Predictions withheld(String reason) {
        Estimate none = Estimate.withheld(reason);
        return new Predictions(List.of(), new Comparison(new Score(none, none), new Score(none, none), none));
    }

    /** One side of the split, as inputs for the filters, by group. */
    private static final class Side {
        private final List<Surrounds> groups;
        private final Features features;
        private final List<List<float[]>> background;

        Side(List<Surrounds> groups, Features features) {
            this.groups = groups;
            this.features = features;
            background = groups.stream()
                    .map(group -> group.background.stream().map(features::of).toList())
                    .toList();
        }

        List<List<float[]>> members(int basin) {
            return groups.stream()
                    .map(group -> group.members.stream()
                            .filter(example -> example.basin == basin)
                            .map(features::of)
                            .toList())
                    .toList();
        }

        List<List<float[]>> others(int basin) {
            return IntStream.range(0, groups.size())
                    .mapToObj(group -> IntStream.range(0, background.get(group).size())
                            .filter(i -> groups.get(group).background.get(i).basin != basin)
                            .mapToObj(background.get(group)::get)
                            .toList())
                    .toList();
        }
    }
}
