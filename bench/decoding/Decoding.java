import org.lodestone.image.Ensemble;
import org.lodestone.io.Inputs;
import org.lodestone.io.ReadOptions;
import org.lodestone.study.Workers;

/** Prints the best time in seconds to open and decode each file. Each read is of a new copy, so no cache can serve it. */
void main(String[] files) throws IOException {
    for (String file : files) {
        Path copy = Path.of(file).resolveSibling("copy-" + Path.of(file).getFileName());
        Files.copy(Path.of(file), copy, StandardCopyOption.REPLACE_EXISTING);
        long best = Long.MAX_VALUE;
        for (long end = System.nanoTime() + 700_000_000, reads = 0; System.nanoTime() < end || reads < 3; reads++) {
            Files.setLastModifiedTime(copy, FileTime.fromMillis(reads));
            long start = System.nanoTime();
            Ensemble ensemble = Inputs.open(List.of(copy.toString()), new ReadOptions(), Workers.of(1)).ensemble();
            ensemble.image(0);
            best = Math.min(best, System.nanoTime() - start);
        }
        Files.delete(copy);
        IO.println(best / 1e9);
    }
}
