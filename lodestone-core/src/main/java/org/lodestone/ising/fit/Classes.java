package org.lodestone.ising.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.ising.Site;
import org.lodestone.ising.Window;

/** A partition of the parameters, such as by distance, into classes numbered from 0. */
final class Classes {
    private final int[] classOf;
    private final int[] sizes;
    private final BitSet far;

    private Classes(int[] classOf, int count, BitSet far) {
        this.classOf = classOf;
        this.far = far;
        sizes = new int[count];
        for (int c : classOf) {
            sizes[c]++;
        }
    }

    /** Each parameter by itself. */
    static Classes singletons(int parameters) {
        return new Classes(IntStream.range(0, parameters).toArray(), parameters, new BitSet());
    }

    /** The fields by layer, and the couplings by their layers and squared distance, with all the far ones together. */
    static Classes byDistance(Parameters parameters, Window window, int maxDistance2) {
        List<Site> sites = window.sites();
        int layers = window.depth() + 1;
        int[] numbers = new int[layers * layers * (maxDistance2 + 2)];
        Arrays.fill(numbers, -1);
        int[] classOf = new int[parameters.count()];
        BitSet far = new BitSet();
        int count = 0;
        for (int target = 0; target < parameters.targets(); target++) {
            Site site = sites.get(target);
            for (int input = target + 1; input <= sites.size(); input++) {
                int parameter = parameters.of(target)[input];
                if (parameter != Parameters.NONE) {
                    // No coupling joins a site to itself, so that link can stand for the field.
                    Link link = Link.between(site, input < sites.size() ? sites.get(input) : site);
                    int key = (Math.min(link.distance2(), maxDistance2 + 1) * layers + link.layerA()) * layers
                            + link.layerB();
                    if (numbers[key] < 0) {
                        numbers[key] = count++;
                    }
                    classOf[parameter] = numbers[key];
                    far.set(parameter, link.distance2() > maxDistance2);
                }
            }
        }
        return new Classes(classOf, count, far);
    }

    int count() {
        return sizes.length;
    }

    int of(int parameter) {
        return classOf[parameter];
    }

    int size(int c) {
        return sizes[c];
    }

    /** Whether a parameter's class mixes distances. */
    boolean isFar(int parameter) {
        return far.get(parameter);
    }

    /** Sums a gradient over each class. */
    double[] sums(double[] gradient) {
        double[] sums = new double[count()];
        for (int parameter = 0; parameter < classOf.length; parameter++) {
            sums[classOf[parameter]] += gradient[parameter];
        }
        return sums;
    }
}
