package org.lodestone.study;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.lodestone.LodestoneException;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Frame;
import org.lodestone.image.Skipped;
import org.lodestone.stats.Seed;

/**
 * Measures statistics on one ensemble in as few passes as possible. A planned statistic waits until some result is
 * asked for; then every image is decoded once and shown to all that are waiting.
 *
 * <pre>{@code
 * Study study = new Study(ensemble);
 * Supplier<Layers> layers = study.plan(new LayerStatistic(ensemble.depth()));
 * int threshold = study.survey().histogram().threshold();   // one pass serves both
 * }</pre>
 *
 * <p>The first pass also takes the {@link Survey} and drops the images that cannot be read. Use a study from one
 * thread.
 */
public final class Study {
    private final Workers workers;
    private final Seed seed;
    private final List<Measurement<?>> waiting = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final Supplier<Survey> survey;
    private Ensemble ensemble;
    private boolean surveyed;

    /** On every core, with seed 0. */
    public Study(Ensemble ensemble) {
        this(ensemble, Workers.all(), new Seed(0));
    }

    public Study(Ensemble ensemble, Workers workers, Seed seed) {
        if (ensemble.size() == 0) {
            throw new LodestoneException("there are no images to measure");
        }
        this.ensemble = ensemble;
        this.workers = workers;
        this.seed = seed;
        this.survey = plan(new SurveyStatistic(ensemble.depth(), ensemble.frames()));
    }

    /** Has the statistic measured in the next pass. */
    public <S, R> Supplier<R> plan(Statistic<S, R> statistic) {
        Measurement<R> measurement = new Measurement<>(statistic);
        waiting.add(measurement);
        return () -> {
            if (waiting.contains(measurement)) {
                pass();
            }
            return measurement.result(workers, seed);
        };
    }

    /** Measures the statistic now, together with any that are waiting. */
    public <S, R> R measure(Statistic<S, R> statistic) {
        return plan(statistic).get();
    }

    public Survey survey() {
        return survey.get();
    }

    /** The images that can be read, numbered as every pass after the first numbers them. Takes the survey. */
    public Ensemble readable() {
        if (!surveyed) {
            pass();
        }
        return ensemble;
    }

    /** The images that have turned out to be unreadable so far. */
    public List<Skipped> skipped() {
        return List.copyOf(skipped);
    }

    /** The images, without taking the survey: until then, some may yet turn out to be unreadable. */
    public Ensemble ensemble() {
        return ensemble;
    }

    public int depth() {
        return ensemble.depth();
    }

    public Workers workers() {
        return workers;
    }

    public Seed seed() {
        return seed;
    }

    /** A study of another ensemble, such as a surrogate of this one, with the same threads and seed. */
    public Study of(Ensemble other) {
        return new Study(other, workers, seed);
    }

    private void pass() {
        List<Measurement<?>> measurements = List.copyOf(waiting);
        waiting.clear();
        List<Statistic<Object, ?>> statistics = new ArrayList<>();
        measurements.forEach(measurement -> statistics.add(measurement.statistic()));
        SortedMap<Integer, String> unreadable = new TreeMap<>();
        for (Stretch group : new Pass(ensemble, statistics).run(workers)) {
            unreadable.putAll(group.unreadable());
            for (int i = 0; i < measurements.size() && group.hasImages(); i++) {
                measurements.get(i).addGroup(group.summary(i));
            }
        }
        unreadable.forEach((index, reason) -> {
            Frame frame = ensemble.frames().get(index);
            if (surveyed) {
                throw new LodestoneException(frame.name() + " could be read when the run began, but no longer: "
                        + reason + ". Run again, and leave the inputs as they are meanwhile");
            }
            skipped.add(new Skipped(
                    frame.name(), frame.number() == 0 ? reason : "frame " + frame.number() + ": " + reason));
        });
        surveyed = true;
        if (unreadable.size() == ensemble.size()) {
            throw new LodestoneException("no image could be read");
        }
        if (!unreadable.isEmpty()) {
            ensemble = ensemble.select(IntStream.range(0, ensemble.size())
                    .filter(index -> !unreadable.containsKey(index))
                    .toArray());
        }
    }
}
