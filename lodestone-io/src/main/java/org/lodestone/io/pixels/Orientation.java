package org.lodestone.io.pixels;

import java.util.stream.Stream;

/** How stored rows become the picture: transposed first, then mirrored. In the order of EXIF's codes, 1 to 8. */
public enum Orientation {
    UPRIGHT(false, false, false),
    MIRRORED(false, true, false),
    HALF_TURN(false, true, true),
    BOTTOM_FIRST(false, false, true),
    TRANSPOSED(true, false, false),
    TURN_RIGHT(true, true, false),
    TRANSVERSE(true, true, true),
    TURN_LEFT(true, false, true);

    /** Columns are gathered in strips this wide, so that the rows they cross stay in cache. */
    private static final int STRIP = 64;

    private final boolean transposes;
    private final boolean mirrorsX;
    private final boolean mirrorsY;

    Orientation(boolean transposes, boolean mirrorsX, boolean mirrorsY) {
        this.transposes = transposes;
        this.mirrorsX = mirrorsX;
        this.mirrorsY = mirrorsY;
    }

    /** Cameras write 0 or worse for "unknown", which is upright. */
    public static Orientation ofExif(long code) {
        return code >= 1 && code <= values().length ? values()[(int) code - 1] : UPRIGHT;
    }

    public static Orientation of(boolean transposes, boolean mirrorsX, boolean mirrorsY) {
        return Stream.of(values())
                .filter(o -> o.transposes == transposes && o.mirrorsX == mirrorsX && o.mirrorsY == mirrorsY)
                .findFirst()
                .orElseThrow();
    }

    boolean transposes() {
        return transposes;
    }

    /** The picture, whose size is given, from its stored pixels. */
    short[] apply(short[] stored, int width, int height) {
        if (this == UPRIGHT) {
            return stored;
        }
        short[] picture = new short[stored.length];
        int across = transposes ? height : 1;
        int down = transposes ? 1 : width;
        int step = mirrorsX ? -across : across;
        int strip = transposes ? STRIP : width;
        for (int left = 0; left < width; left += strip) {
            for (int y = 0; y < height; y++) {
                int from = (mirrorsY ? height - 1 - y : y) * down + (mirrorsX ? width - 1 - left : left) * across;
                gather(stored, from, step, picture, y * width + left, Math.min(strip, width - left));
            }
        }
        return picture;
    }

    private static void gather(short[] stored, int from, int step, short[] picture, int to, int count) {
        for (int i = 0; i < count; i++) {
            picture[to + i] = stored[from + i * step];
        }
    }
}
