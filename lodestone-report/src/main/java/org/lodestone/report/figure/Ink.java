package org.lodestone.report.figure;

/** A colour, as 0xRRGGBB, from palettes that readers with any colour vision can tell apart. */
public record Ink(int rgb) {
    public static final Ink BLACK = new Ink(0x1c1c1c);
    public static final Ink GREY = new Ink(0x8a8a8a);

    /** Okabe and Ito's colours. */
    private static final int[] CATEGORIES = {0x0072b2, 0xd55e00, 0x009e73, 0xcc79a7, 0xe69f00, 0x56b4e9, 0x6b5b00};

    /** From cold to hot, rising in lightness. */
    private static final int[] RAMP = {0x14167a, 0x6a18a3, 0xb12a90, 0xe16462, 0xf5a623};

    /** For things with no order. */
    public static Ink category(int index) {
        return new Ink(CATEGORIES[index % CATEGORIES.length]);
    }

    /** For item {@code index} of {@code count} in an order, such as layers or patch sizes. */
    public static Ink ramp(int index, int count) {
        double position = (double) index / Math.max(1, count - 1) * (RAMP.length - 1);
        int below = Math.min((int) position, RAMP.length - 2);
        return new Ink(RAMP[below]).towards(new Ink(RAMP[below + 1]), position - below);
    }

    /** For a signed value from −1 to 1: blue, through white, to vermilion. */
    public static Ink diverging(double value) {
        return new Ink(0xffffff).towards(category(value < 0 ? 0 : 1), Math.min(1, Math.abs(value)));
    }

    private Ink towards(Ink other, double share) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (int) Math.round((rgb >> shift & 0xff) * (1 - share) + (other.rgb >> shift & 0xff) * share)
                    << shift;
        }
        return new Ink(mixed);
    }

    /** Such as {@code #0072b2}. */
    public String hex() {
        return "#" + Integer.toHexString(0x1000000 | rgb).substring(1);
    }
}
