package org.lodestone.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lodestone.report.store.FinishedFolder;
import org.lodestone.stats.Estimate;

/**
 * Keeps docs/reproduction.md true. A comment after each of our numbers names its run, and then either a headline or a
 * table's column and the values that pick its row.
 */
class ReproductionTest {
    private static final String NUMBER = "(−?\\d+(?:\\.\\d+)?)";
    private static final Pattern COMMAND = Pattern.compile("(?m)^lodestone (.*) -o (\\w+)$");
    private static final Pattern CLAIM =
            Pattern.compile(NUMBER + "(?: \\(" + NUMBER + " to " + NUMBER + "\\))?<!-- (\\w+) (\\S+)(?: (\\S+))? -->");

    @TempDir
    Path temp;

    @Test
    void everyNumberIsWhatItsCommandGives() throws IOException {
        Path images = SharedData.path("data/vanhateren");
        String page = Files.readString(Path.of("../docs/reproduction.md"));
        Map<String, Outcome> runs = new HashMap<>();
        COMMAND.matcher(page).results().forEach(command -> {
            Outcome outcome = Outcome.of(
                    temp.resolve(command.group(2)),
                    Stream.of(command.group(1).split(" ", -1))
                            .map(word -> word.equals("IMAGES") ? images : word)
                            .toArray());
            assertThat(outcome.status()).as(outcome.err()).isZero();
            runs.put(command.group(2), outcome);
        });
        assertThat(CLAIM.matcher(page).results().toList())
                .hasSize(page.split("<!--", -1).length - 1)
                .allSatisfy(claim -> {
                    double[] measured = measured(runs.get(claim.group(4)), claim);
                    for (int i = 0; i < 3 && claim.group(i + 1) != null; i++) {
                        BigDecimal printed = new BigDecimal(claim.group(i + 1).replace('−', '-'));
                        // To the last digit printed, which another vector width may round the other way.
                        assertThat(measured[i])
                                .as(claim.group())
                                .isCloseTo(
                                        printed.doubleValue(),
                                        within(
                                                printed.scale() == 0
                                                        ? 0
                                                        : printed.ulp().doubleValue()));
                    }
                });
    }

    private static double[] measured(Outcome run, MatchResult claim) {
        if (claim.group(6) == null) {
            Estimate estimate = FinishedFolder.open(run.folder()).report().headlines().stream()
                    .filter(headline -> headline.name().equals(claim.group(5)))
                    .findFirst()
                    .orElseThrow()
                    .estimate();
            return new double[] {estimate.value(), estimate.low(), estimate.high()};
        }
        String[] place = claim.group(5).split("\\.", -1);
        List<String> wanted = List.of(claim.group(6).split(",", -1));
        Map<String, String> row = run.table(place[0]).stream()
                .filter(cells -> cells.entrySet().stream()
                        .map(cell -> cell.getKey() + "=" + cell.getValue())
                        .toList()
                        .containsAll(wanted))
                .findFirst()
                .orElseThrow();
        return Stream.of(
                        row.get(place[1]),
                        row.getOrDefault(place[1] + "_low", row.get("low")),
                        row.getOrDefault(place[1] + "_high", row.get("high")))
                .mapToDouble(cell -> cell == null || cell.isEmpty() ? Double.NaN : Double.parseDouble(cell))
                .toArray();
    }
}
