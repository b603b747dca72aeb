package org.lodestone.patches.basins;

import static org.lodestone.patches.basins.ReceptiveFields.PIXELS;
import static org.lodestone.patches.basins.ReceptiveFields.SIDE;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.patches.count.Binarization;
import org.lodestone.patches.count.Census;
import org.lodestone.patches.count.PatchScan;
import org.lodestone.stats.Seed;
import org.lodestone.study.Groups;
import org.lodestone.study.Statistic;

/** Measures the {@link ReceptiveFields} of a landscape. */
final class SurroundStatistic implements Statistic<Surrounds, ReceptiveFields> {
    private static final int MEMBERS_EACH = 3000;
    private static final int BACKGROUND = 20_000;

    private final Binarization binarization;
    private final Seed seed;
    private final int basins;
    private final short[] basinOfKey;
    private final double[] rates;

    SurroundStatistic(Landscape landscape, Binarization binarization, List<Frame> frames, Seed seed) {
        this.binarization = binarization;
        this.seed = seed;
        basins = Math.min(ReceptiveFields.AVERAGED, landscape.minima().size());
        int[] codes = PatchScan.codes(Landscape.SHAPE, Landscape.SHAPE);
        basinOfKey = new short[codes.length];
        for (int key = 0; key < codes.length; key++) {
            int basin = landscape.basin(codes[key]);
            basinOfKey[key] = (short) (basin == Landscape.NO_BASIN ? basins : Math.min(basin, basins));
        }
        double surrounds = (double) frames.stream()
                .mapToLong(frame -> surroundsIn(frame.width(), frame.height()))
                .sum();
        rates = new double[Math.min(ReceptiveFields.TESTED, basins) + 1];
        for (int basin = 0; basin < rates.length - 1; basin++) {
            double share = (double) landscape.minima().get(basin).basinCount() / landscape.samples();
            rates[basin] = MEMBERS_EACH / (share * surrounds);
        }
        rates[rates.length - 1] = BACKGROUND / surrounds;
    }

    private static long surroundsIn(int width, int height) {
        return (long) Math.max(0, width - SIDE + 1) * Math.max(0, height - SIDE + 1);
    }

    @Override
    public String name() {
        return "basins";
    }

    @Override
    public Surrounds empty() {
        return new Surrounds(basins);
    }

    @Override
    public void measure(Surrounds surrounds, Image image, int index) {
        if (surroundsIn(image.width(), image.height()) > 0) {
            new SurroundScan(
                            surrounds,
                            image,
                            binarization,
                            basinOfKey,
                            rates,
                            seed.derive(index).random())
                    .run();
        }
    }

    @Override
    public void merge(Surrounds surrounds, Surrounds other) {
        surrounds.addAll(other);
    }

    @Override
    public ReceptiveFields finish(Groups<Surrounds> groups) {
        Surrounds total = groups.total();
        List<ReceptiveFields.Field> fields = new ArrayList<>();
        for (int basin = 0; basin < basins; basin++) {
            long[] sums = total.sums[basin];
            double count = (double) total.counts[basin];
            if (count > 0) {
                List<Double> means = IntStream.range(0, PIXELS)
                        .mapToObj(i -> sums[i % SIDE * SIDE + i / SIDE] / count)
                        .toList();
                fields.add(new ReceptiveFields.Field(basin + 1, total.counts[basin], means));
            }
        }
        List<Surrounds> sampled = groups.summaries().stream()
                .filter(group -> !group.background.isEmpty())
                .toList();
        List<Surrounds> folds = Census.deal(sampled).stream()
                .map(fold -> {
                    Surrounds merged = empty();
                    fold.forEach(merged::addAll);
                    return merged;
                })
                .toList();
        return new ReceptiveFields(
                List.copyOf(fields),
                new HeldOutTrial(folds, seed.derive("training")).run(rates.length - 1, groups.workers()));
    }
}
