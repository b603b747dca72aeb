package org.lodestone.spark;

import java.util.Iterator;
import java.util.List;
import java.util.Spliterators;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkException;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.lodestone.LodestoneException;
import org.lodestone.study.Cluster;
import scala.Tuple2;

/** Each task is one Spark partition, which Spark runs again if its executor is lost. */
record SparkCluster(Supplier<JavaSparkContext> spark) implements Cluster {
    @Override
    public int slots() {
        return spark.get().defaultParallelism();
    }

    @Override
    public <T> List<T> map(String name, int count, Task<T> task) {
        return job(name, count, task, results -> results);
    }

    @Override
    public <P, R> List<R> shuffle(
            String name, int count, Task<Iterator<Piece<P>>> task, int buckets, Reducer<P, R> reducer) {
        return job(
                name,
                count,
                task,
                results -> results.flatMapToPair(SparkCluster::keyed)
                        .partitionBy(new HashPartitioner(buckets))
                        .values()
                        .mapPartitions(pieces -> List.of(reducer.reduce(pieces)).iterator()));
    }

    private static <P> Iterator<Tuple2<Integer, P>> keyed(Iterator<Piece<P>> pieces) {
        return StreamSupport.stream(Spliterators.spliteratorUnknownSize(pieces, 0), false)
                .map(piece -> new Tuple2<>(piece.bucket(), piece.content()))
                .iterator();
    }

    private <T, R> List<R> job(String name, int count, Task<T> task, Function<JavaRDD<T>, JavaRDD<R>> then) {
        JavaSparkContext context = spark.get();
        context.setJobDescription(name);
        // The task holds the whole list of images, so each executor gets it once.
        Broadcast<Task<T>> shared = context.broadcast(task);
        try {
            return then.apply(context.parallelize(
                                    IntStream.range(0, count).boxed().toList(), count)
                            .map(index -> shared.value().run(index)))
                    .collect();
        } catch (Exception failure) { // Scala throws its checked exceptions undeclared
            if (failure.getCause() instanceof LodestoneException known) {
                throw known;
            }
            if (failure instanceof SparkException) {
                String cause =
                        String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
                throw new LodestoneException("Spark could not finish " + name + ": " + cause, failure);
            }
            throw failure;
        } finally {
            shared.unpersist();
        }
    }
}
