package org.lodestone.synth;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.lodestone.image.BitPlane;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Frame;
import org.lodestone.image.Image;
import org.lodestone.stats.Seed;

/**
 * The dead-leaves model: opaque discs fall at random until they cover the frame. Radii have a density proportional to
 * r<sup>−3</sup>, which makes the images scale-invariant between the smallest and the largest leaf. Brightness is
 * log-normal, as in linear photographs, and each pixel carries photon noise.
 */
public final class DeadLeaves {
    /** The depth of the van Hateren images, so that layer numbers compare. */
    public static final int DEPTH = 15;

    private static final double SMALLEST_RADIUS = 1;
    private static final double MEDIAN_BRIGHTNESS = 700;
    private static final double LEAF_CONTRAST = 0.8;
    private static final double EXPOSURE_SPREAD = 0.2;
    private static final double NOISE_PER_ROOT_LEVEL = 0.5;

    private final int width;
    private final int height;
    private final UniformRandomProvider random;
    private final ZigguratSampler.NormalizedGaussian normal;
    private final double exposure;
    private final short[] pixels;
    private final long[] covered;
    private int bare;

    private DeadLeaves(int width, int height, Seed seed) {
        this.width = width;
        this.height = height;
        random = seed.random();
        normal = ZigguratSampler.NormalizedGaussian.of(random);
        exposure = MEDIAN_BRIGHTNESS * StrictMath.exp(EXPOSURE_SPREAD * normal.sample());
        bare = Math.multiplyExact(width, height);
        pixels = new short[bare];
        covered = new long[BitPlane.stride(width) * height];
    }

    /** Images that are drawn when they are asked for. */
    public static Ensemble ensemble(int count, int width, int height, Seed seed) {
        Seed leaves = seed.derive("dead-leaves");
        return Ensemble.of(
                DEPTH,
                Frame.numbered("dead-leaves", count, width, height),
                index -> new DeadLeaves(width, height, leaves.derive(index)).draw());
    }

    /** Leaves are laid front to back, each filling only what is still bare, which samples the model exactly. */
    private Image draw() {
        double largest = Math.max(SMALLEST_RADIUS, Math.max(width, height) / 2.0);
        // A leaf of radius r can touch the frame from an area of (width + 2r)(height + 2r). Each of the three powers
        // of r in that, times r^-3, is a distribution of its own.
        double least = 1 / SMALLEST_RADIUS;
        double most = 1 / largest;
        double inside = (double) width * height * (least * least - most * most) / 2;
        double sides = 2.0 * (width + height) * (least - most);
        double corners = 4 * StrictMath.log(largest / SMALLEST_RADIUS);
        while (bare > 0) {
            double part = random.nextDouble() * (inside + sides + corners);
            double u = random.nextDouble();
            double radius = part < inside
                    ? 1 / Math.sqrt(least * least + u * (most * most - least * least))
                    : part < inside + sides
                            ? 1 / (least + u * (most - least))
                            : SMALLEST_RADIUS * StrictMath.pow(largest / SMALLEST_RADIUS, u);
            lay(
                    random.nextDouble() * (width + 2 * radius) - radius,
                    random.nextDouble() * (height + 2 * radius) - radius,
                    radius);
        }
        return Image.wrap(width, height, DEPTH, pixels);
    }

    private void lay(double centreX, double centreY, double radius) {
        double brightness = Double.NaN; // drawn only if the leaf shows, as most do not
        int stride = BitPlane.stride(width);
        int bottom = Math.min(height - 1, (int) Math.floor(centreY + radius));
        for (int y = Math.max(0, (int) Math.ceil(centreY - radius)); y <= bottom; y++) {
            double reach = Math.sqrt(Math.max(0, radius * radius - (y - centreY) * (y - centreY)));
            int left = Math.max(0, (int) Math.ceil(centreX - reach));
            int right = Math.min(width - 1, (int) Math.floor(centreX + reach));
            for (int word = left >> 6; left <= right && word <= right >> 6; word++) {
                long span = (word == left >> 6 ? -1L << left : -1L) & (word == right >> 6 ? -1L >>> ~right : -1L);
                long showing = span & ~covered[y * stride + word];
                covered[y * stride + word] |= span;
                for (; showing != 0; showing &= showing - 1, bare--) {
                    if (Double.isNaN(brightness)) {
                        brightness = exposure * StrictMath.exp(LEAF_CONTRAST * normal.sample());
                    }
                    double value = brightness + NOISE_PER_ROOT_LEVEL * Math.sqrt(brightness) * normal.sample();
                    pixels[y * width + word * Long.SIZE + Long.numberOfTrailingZeros(showing)] =
                            (short) Math.clamp(Math.round(value), 0, (1 << DEPTH) - 1);
                }
            }
        }
    }
}
