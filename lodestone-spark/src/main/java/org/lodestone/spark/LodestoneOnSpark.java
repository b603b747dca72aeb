package org.lodestone.spark;

import java.util.Optional;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.util.SerializableConfiguration;
import org.jspecify.annotations.Nullable;
import org.lodestone.cli.Lodestone;
import org.lodestone.cli.Platform;
import org.lodestone.study.Cluster;

/** The entry point for {@code spark-submit}. It takes the arguments of {@code lodestone}. */
public final class LodestoneOnSpark implements AutoCloseable {
    private record Started(JavaSparkContext context, SerializableConfiguration hadoop) {}

    private final SparkConf settings;
    private @Nullable Started started;

    LodestoneOnSpark(SparkConf settings) {
        this.settings = settings.setIfMissing("spark.app.name", "Lodestone")
                .setIfMissing("spark.log.level", "WARN")
                .setIfMissing("spark.ui.showConsoleProgress", "true")
                // What comes back is bounded by the number of groups and of samples, which Lodestone limits itself.
                .setIfMissing("spark.driver.maxResultSize", "0")
                // Kryo does not call the methods that rebuild a statistic's caches.
                .set("spark.serializer", "org.apache.spark.serializer.JavaSerializer");
    }

    public static void main(String[] args) {
        int status;
        try (LodestoneOnSpark spark = new LodestoneOnSpark(new SparkConf())) {
            status = spark.run(args);
        }
        if (status != 0) { // YARN takes any call of exit for a failure
            System.exit(status);
        }
    }

    int run(String... args) {
        return Lodestone.run(new Platform(Optional.of(cluster()), new HadoopStorage(() -> start().hadoop())), args);
    }

    Cluster cluster() {
        return new SparkCluster(() -> start().context());
    }

    /** Spark starts when it is first needed, so that help and usage errors are quick. */
    private synchronized Started start() {
        if (started == null) {
            JavaSparkContext context = new JavaSparkContext(settings);
            started = new Started(context, new SerializableConfiguration(context.hadoopConfiguration()));
        }
        return started;
    }

    @Override
    public synchronized void close() {
        if (started != null) {
            started.context().close();
        }
    }
}
