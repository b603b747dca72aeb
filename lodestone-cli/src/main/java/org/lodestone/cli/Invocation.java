package org.lodestone.cli;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The record of how a command was called. */
final class Invocation {
    /** Options that say where results go and what the terminal shows, not what is computed. */
    private static final Set<String> INCIDENTAL =
            Set.of("--output", "--force", "--quiet", "--debug", "--help", "--version");

    private Invocation() {}

    /** Every option's value, given or default, by its name with underscores. An option that is not set is empty. */
    static Map<String, Object> settings(CommandSpec spec) {
        Map<String, Object> settings = new LinkedHashMap<>();
        settings.put(
                "inputs",
                spec.positionalParameters().stream()
                        .flatMap(p -> p.originalStringValues().stream())
                        .toList());
        for (OptionSpec option : spec.options()) {
            if (!INCIDENTAL.contains(option.longestName())) {
                settings.put(option.longestName().substring(2).replace('-', '_'), plain(option.getValue()));
            }
        }
        return settings;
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
            } else if (!options || !(arg.startsWith("-o") || arg.startsWith("--output=") || arg.equals("--force"))) {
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
