import org.lodestone.cli.Lodestone;
import org.lodestone.image.Ensemble;
import org.lodestone.image.Image;
import org.lodestone.report.Numbers;
import org.lodestone.report.Report;

/** Both papers on an array in memory, with the whole results folder. */
void main() {
    int[][][] stack = new int[8][128][128]; // images, rows, columns: put yours here
    Random random = new Random(0);
    for (int[][] image : stack) {
        for (int[] row : image) {
            Arrays.setAll(row, x -> x == 0 ? 128 : Math.clamp(row[x - 1] + random.nextInt(-9, 10), 0, 255));
        }
    }

    Ensemble images = Ensemble.of(Stream.of(stack).map(rows -> Image.of(rows, 8)).toList());
    Report report = Lodestone.analyze(images, Path.of("example-results"), "--samples", "20000", "--patch", "4");
    report.headlines().forEach(h -> IO.println(h.label() + ": " + Numbers.text(h.estimate())));
}
