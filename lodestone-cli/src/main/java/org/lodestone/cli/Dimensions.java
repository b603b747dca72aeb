package org.lodestone.cli;

import org.lodestone.lattice.Lattice;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The size of a lattice or of an image to be made. */
record Dimensions(int width, int height) {
    @Override
    public String toString() {
        return width + "x" + height;
    }

    static final class Converter implements ITypeConverter<Dimensions> {
        @Override
        public Dimensions convert(String text) {
            if (text.matches("[1-9]\\d{0,8}([xX][1-9]\\d{0,8})?")) {
                String[] sides = text.split("[xX]", -1);
                Dimensions size = new Dimensions(Integer.parseInt(sides[0]), Integer.parseInt(sides[sides.length - 1]));
                if (Math.max(size.width, size.height) <= Lattice.MAX_SIDE) {
                    return size;
                }
            }
            throw new TypeConversionException(
                    "'" + text + "' is not N or WxH with sides from 1 to " + Lattice.MAX_SIDE);
        }
    }
}
