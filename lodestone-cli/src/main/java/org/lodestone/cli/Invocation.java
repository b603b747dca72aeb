package org.lodestone.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.lodestone.io.output.Facts;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The record of how a command was called. */
final class Invocation {
    /** Options that say where results go and what the terminal shows, not what is computed. */
    private static final Set<String> INCIDENTAL =
            Set.of("--output", "--force", "--resume", "--quiet", "--debug", "--help", "--version");

    /** Settings that may differ when a run is resumed, because no table depends on them. */
    private static final Set<String> FREE = Set.of("threads", "memory", "figures");

    private Invocation() {}

    /** Every option's value, given or default, by its name with underscores. An option that is not set is empty. */
    static Map<String, Object> settings(CommandSpec spec) {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put("inputs", inputs(spec));
        for (OptionSpec option : spec.options()) {
            if (!INCIDENTAL.contains(option.longestName())) {
                settings.put(option.longestName().substring(2).replace('-', '_'), plain(option.getValue()));
            }
        }
        return settings;
    }

    /** What a resumed run must have in common with the interrupted one. */
    static Facts facts(CommandSpec spec) {
        Map<String, String> facts = new LinkedHashMap<>();
        facts.put("the version of Lodestone", Lodestone.version());
        facts.put("the command", spec.name());
        settings(spec).forEach((name, value) -> {
            if (!FREE.contains(name) && !name.equals("inputs")) {
                facts.put("--" + name.replace('_', '-'), value.toString());
            }
        });
        facts.put("the input", String.join(" ", inputs(spec)));
        return new Facts(facts);
    }

    /** The size and date of each file that an option names, such as a model. */
    static Facts files(CommandSpec spec) {
        Map<String, String> stamps = new LinkedHashMap<>();
        for (ArgSpec arg : spec.args()) {
            if (arg.getValue() instanceof Path path && Files.isRegularFile(path)) {
                stamps.put(
                        path.toString(),
                        stamp(path.toFile().length(), path.toFile().lastModified()));
            }
        }
        return new Facts(stamps);
    }

    static String stamp(long bytes, long modifiedMillis) {
        return bytes + " bytes of " + FileTime.fromMillis(modifiedMillis);
    }

    private static List<String> inputs(CommandSpec spec) {
        return spec.positionalParameters().stream()
                .flatMap(p -> p.originalStringValues().stream())
                .toList();
    }

    /** A POSIX shell command that repeats the run, into a new results folder. */
    static String command(CommandSpec spec) {
        List<String> words = new ArrayList<>(List.of("lodestone"));
        List<String> args = spec.root().commandLine().getParseResult().originalArgs();
        boolean options = true;
        for (int i = 0; i < args.size(); i++) {
            String arg = args.get(i);
            options &= !arg.equals("--");
            if (options && (arg.equals("-o") || arg.equals("--output"))) {
                i++;
            } else if (!options
                    || !(arg.startsWith("-o") || arg.startsWith("--output=") || arg.matches("--force|--resume"))) {
                words.add(arg.matches("[\\w@%+=:,./-]+") ? arg : "'" + arg.replace("'", "'\\''") + "'");
            }
        }
        return String.join(" ", words);
    }

    private static Object plain(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case Number _, Boolean _ -> value;
            case Enum<?> choice -> choice.name().toLowerCase(Locale.ROOT).replace('_', '-');
            case Collection<?> values -> values.stream().map(Invocation::plain).toList();
            default -> value.toString();
        };
    }
}
