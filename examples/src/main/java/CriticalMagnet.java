import org.lodestone.image.Ensemble;
import org.lodestone.ising.Window;
import org.lodestone.ising.WindowSampler;
import org.lodestone.ising.fit.Fit;
import org.lodestone.ising.fit.FitSettings;
import org.lodestone.lattice.Onsager;
import org.lodestone.spectrum.Signal;
import org.lodestone.spectrum.SpectrumStatistic;
import org.lodestone.stats.Seed;
import org.lodestone.study.Study;
import org.lodestone.synth.IsingImages;
import org.lodestone.synth.Surrogates;

/** The science alone: η and J1 of a critical magnet, beside theory and beside the same pixels shuffled. */
void main() {
    Ensemble magnet = IsingImages.critical(32, 128, new Seed(0));
    IO.println("theory    η = 0.250, J1 = %.3f".formatted(Onsager.CRITICAL_COUPLING));
    IO.println("measured  " + measure(magnet));
    IO.println("shuffled  " + measure(Surrogates.shuffled(magnet, new Seed(0))));
}

String measure(Ensemble images) {
    Study study = new Study(images);
    // Both are planned before either is asked for, so each image is made once.
    var spectra = study.plan(new SpectrumStatistic(List.of(new Signal.Layer(1))));
    var neighbours = new Window.Neighbourhood(images.depth(), List.of(1), 1);
    var samples = study.plan(new WindowSampler(neighbours, 200_000, images.frames(), study.seed()));

    Fit fit = Fit.of(samples.get(), FitSettings.DEFAULT, study.workers());
    double j1 = fit.averages().coupling(1, 1, 1).orElseThrow().mean().value();
    return "η = %.3f, J1 = %.3f".formatted(spectra.get().getFirst().eta().value(), j1);
}
