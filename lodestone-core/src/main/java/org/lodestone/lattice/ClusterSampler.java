package org.lodestone.lattice;

import java.util.List;
import org.lodestone.clusters.RunForest;
import org.lodestone.image.BitPlane;
import org.lodestone.stats.Seed;

/**
 * Swendsen–Wang updates on packed rows: draw {@link Bonds} on the satisfied links, find their clusters, and choose
 * their {@link Flips}. A field is a link to one more spin that never flips, for which run 0 of the forest stands.
 */
final class ClusterSampler implements Sampler {
    private final Lattice lattice;
    private final List<Link> links;
    private final int stride;
    private final long[] spins;
    private final long[] scratch;
    private final Bonds[] bonds;
    private final Bonds anchors;
    private final Neighbours neighbours;
    private final RunForest forest = new RunForest();

    private final Flips flips;
    private boolean continuing;

    ClusterSampler(Lattice lattice, Seed seed) {
        this.lattice = lattice;
        links = lattice.couplings().links();
        stride = BitPlane.stride(lattice.width());
        spins = new long[stride * lattice.height()];
        scratch = new long[spins.length];

        RandomWords random = new RandomWords(seed);
        bonds = new Bonds[links.size()];
        for (int k = 0; k < bonds.length; k++) {
            bonds[k] = new Bonds(links.get(k).weight(), spins.length, random);
        }
        anchors = new Bonds(lattice.couplings().field(), spins.length, random);
        neighbours = new Neighbours(lattice);

        flips = new Flips(random);
    }

    @Override
    public void restart(BitPlane plane) {
        System.arraycopy(plane.words(), 0, spins, 0, spins.length);
        continuing = false;
    }

    @Override
    public BitPlane spins() {
        return BitPlane.wrap(lattice.width(), lattice.height(), spins.clone());
    }

    @Override
    public void sweep() {
        drawBonds();
        findClusters();
        flips.choose(forest);
        paint();
    }

    private void drawBonds() {
        neighbours.load(spins);
        for (int k = 0; k < bonds.length; k++) {
            neighbours.compare(links.get(k), links.get(k).weight() > 0 ? -1 : 0, scratch);
            draw(bonds[k]);
        }
        double field = lattice.couplings().field();
        if (field != 0) {
            neighbours.compareWithDown(field > 0 ? 0 : -1, scratch);
            draw(anchors);
        }
        continuing = true;
    }

    private void draw(Bonds those) {
        if (continuing) {
            those.redraw(scratch);
        } else {
            those.draw(scratch);
        }
    }

    private void findClusters() {
        forest.connect(findStarts(), bonds[1].words(), stride);
        // The forest knows only the nearest neighbours, and nothing of the wrap.
        joinSides();
        join(1, stride);
        for (int k = 2; k < bonds.length; k++) {
            join(k, spins.length);
        }
        if (lattice.couplings().field() != 0) {
            anchor();
        }
    }

    private long[] findStarts() {
        long[] left = bonds[0].words();
        for (int word = 0; word < left.length; word++) {
            scratch[word] = ~left[word];
        }
        for (int row = 0; row < left.length; row += stride) {
            scratch[row] |= 1;
        }
        lattice.trim(scratch);
        return scratch;
    }

    private void joinSides() {
        long[] left = bonds[0].words();
        for (int row = 0; row < left.length; row += stride) {
            if ((left[row] & 1) != 0) {
                forest.join(forest.runsBefore(row) + 1, forest.runsBefore(row + stride));
            }
        }
    }

    /** Joins the ends of the bonds of link k, in the first so many words. */
    private void join(int k, int length) {
        Link link = links.get(k);
        long[] words = bonds[k].words();
        int width = lattice.width();
        int dx = Math.floorMod(link.dx(), width);
        int otherY = Math.floorMod(link.dy(), lattice.height());
        for (int y = 0; y * stride < length; y++) {
            for (int word = 0; word < stride; word++) {
                for (long bits = words[y * stride + word]; bits != 0; bits &= bits - 1) {
                    int x = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
                    int otherX = x + dx - width;
                    forest.join(forest.runAt(x, y), forest.runAt(otherX + (otherX >> 31 & width), otherY));
                }
            }
            otherY = otherY + 1 == lattice.height() ? 0 : otherY + 1;
        }
    }

    private void anchor() {
        long[] words = anchors.words();
        for (int word = 0; word < words.length; word++) {
            for (long bits = words[word]; bits != 0; bits &= bits - 1) {
                forest.join(
                        0, forest.runAt(word % stride * Long.SIZE + Long.numberOfTrailingZeros(bits), word / stride));
            }
        }
    }

    /** Puts each run's change at its first site; a running exclusive or then gives every site its flip. */
    private void paint() {
        long carry = 0;
        for (int word = 0; word < spins.length; word++) {
            long turned = Long.expand(flips.changesFrom(forest.runsBefore(word) + 1), scratch[word]);
            for (int step = 1; step < Long.SIZE; step *= 2) {
                turned ^= turned << step;
            }
            turned ^= carry;
            spins[word] ^= turned;
            carry = turned >> 63;
        }
        lattice.trim(spins);
    }
}
