package org.lodestone.cli;

import java.util.Optional;
import org.lodestone.study.Cluster;

/** Where a command does its passes over the images. */
public record Platform(Optional<Cluster> cluster) {
    static final Platform LOCAL = new Platform(Optional.empty());
}
