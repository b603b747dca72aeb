package org.lodestone.report.figure;

/** Something to look at, described as data. */
public sealed interface Figure permits Plot, HeatMap, Gallery, Grid, LayerStack, Thermostat {
    Caption caption();
}
