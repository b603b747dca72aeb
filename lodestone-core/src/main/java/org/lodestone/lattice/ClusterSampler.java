package org.lodestone.lattice;

import java.util.List;
import org.lodestone.clusters.RunForest;
import org.lodestone.image.BitPlane;
import org.lodestone.stats.Seed;

/**
 * Swendsen–Wang updates on packed rows: draw {@link Bonds} on the satisfied links, find their clusters, and flip whole
 * clusters. A field is a link to one more spin that never flips, for which run 0 of the forest stands.
 *
 * <p>Any choice of clusters to flip is valid if it looks at the bonds alone. Here a cluster usually does the opposite of
 * the one to the left of its first site, so that the links between them change, and the energy forgets sooner than with
 * a fair coin. One time in eight it does the same, so that every choice can occur.
 */
final class ClusterSampler implements Sampler {
    private final Lattice lattice;
    private final List<Link> links;
    private final int stride;
    private final long[] spins;
    private final long[] scratch;

    /** A bit for each run, set if it flips differently from the run before. */
    private final long[] changes;

    private final Bonds[] bonds;
    private final Bonds anchors;
    private final Neighbours neighbours;
    private final RunForest forest = new RunForest();
    private final RandomWords random;
    private boolean continuing;

    ClusterSampler(Lattice lattice, Seed seed) {
        this.lattice = lattice;
        links = lattice.couplings().links();
        stride = BitPlane.stride(lattice.width());
        spins = new long[stride * lattice.height()];
        scratch = new long[spins.length];
        changes = new long[spins.length + 2];
        bonds = new Bonds[links.size()];
        for (int k = 0; k < bonds.length; k++) {
            bonds[k] = new Bonds(links.get(k).weight(), spins.length);
        }
        anchors = new Bonds(lattice.couplings().field(), spins.length);
        neighbours = new Neighbours(lattice);
        random = new RandomWords(seed);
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
        int flip = 0;
        for (int block = 0; block * Long.SIZE < forest.runs(); block++) {
            flip = choose(block, flip);
        }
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
            those.redraw(scratch, random);
        } else {
            those.draw(scratch, random);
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

    /** Replaces the parents of 64 runs by their flips, 0 or 1, given that of the run before; returns the last. */
    private int choose(int block, int previous) {
        int[] parents = forest.parents();
        int at = random.take(3);
        long[] words = random.block();
        long opposite = words[at] | words[at + 1] | words[at + 2];
        int first = block * Long.SIZE + 1;
        int count = Math.min(Long.SIZE, forest.runs() + 1 - first);
        long changed = 0;
        for (int i = 0; i < count; i++) {
            int parent = parents[first + i];
            int follows = (parent - first - i) >> 31;
            int change = ((parents[parent] ^ previous) & follows | (int) (opposite >>> i) & ~follows) & 1;
            previous ^= change;
            parents[first + i] = previous;
            changed |= (long) change << i;
        }
        changes[block] = changed;
        return previous;
    }

    /** Puts each run's change at its first site; a running exclusive or then gives every site its flip. */
    private void paint() {
        long carry = 0;
        for (int word = 0; word < spins.length; word++) {
            int run = forest.runsBefore(word);
            long own = changes[run >> 6] >>> run | changes[(run >> 6) + 1] << 1 << ~run;
            long flips = Long.expand(own, scratch[word]);
            flips ^= flips << 1;
            flips ^= flips << 2;
            flips ^= flips << 4;
            flips ^= flips << 8;
            flips ^= flips << 16;
            flips ^= flips << 32 ^ carry;
            spins[word] ^= flips;
            carry = flips >> 63;
        }
        lattice.trim(spins);
    }
}
