package org.lodestone.cli;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an amount of memory such as {@code 512M} or {@code 1.5GB}, in powers of 1024. */
final class ByteSize implements ITypeConverter<Long> {
    private static final String PREFIXES = "KMGT";
    private static final Pattern TEXT = Pattern.compile("(\\d+(?:\\.\\d+)?) ?(?:([" + PREFIXES + "])I?)?B?");

    @Override
    public Long convert(String text) {
        Matcher matcher = TEXT.matcher(text.toUpperCase(Locale.ROOT));
        if (!matcher.matches()) {
            throw new TypeConversionException("'" + text + "' is not an amount of memory, such as 512M or 4G");
        }
        int power = matcher.group(2) == null ? 0 : PREFIXES.indexOf(matcher.group(2)) + 1;
        return (long) Math.scalb(Double.parseDouble(matcher.group(1)), 10 * power);
    }
}
