package org.lodestone.report.store;

import java.util.List;
import java.util.stream.IntStream;
import org.lodestone.image.Image;
import org.lodestone.report.figure.Axis;
import org.lodestone.report.figure.Caption;
import org.lodestone.report.figure.Figure;
import org.lodestone.report.figure.Gallery;
import org.lodestone.report.figure.Grid;
import org.lodestone.report.figure.Guide;
import org.lodestone.report.figure.HeatMap;
import org.lodestone.report.figure.Ink;
import org.lodestone.report.figure.LayerStack;
import org.lodestone.report.figure.Plot;
import org.lodestone.report.figure.Point;
import org.lodestone.report.figure.Series;
import org.lodestone.report.figure.Thermostat;
import org.lodestone.report.figure.Tone;

/** The inverse of {@link FigureWriter}. */
final class FigureReader {
    private FigureReader() {}

    static Figure read(Json json) {
        Caption caption = new Caption(
                json.get("title").text(),
                json.get("reading").text(),
                json.get("table").text());
        String kind = json.get("kind").text();
        return switch (kind) {
            case "plot" ->
                new Plot(
                        caption,
                        axis(json.get("x")),
                        axis(json.get("y")),
                        json.get("series").list(FigureReader::series),
                        json.get("guides").list(FigureReader::guide));
            case "heat_map" -> heatMap(caption, json);
            case "gallery" ->
                new Gallery(
                        caption,
                        json.get("tile_width").integer(),
                        json.get("pictures")
                                .list(p -> new Gallery.Picture(
                                        image(p), p.get("label").text())));
            case "grid" ->
                new Grid(
                        caption,
                        json.get("header").list(Json::text),
                        json.get("rows").list(row -> row.list(Json::text)));
            case "layer_stack" ->
                new LayerStack(
                        caption,
                        image(json),
                        json.get("base").integer(),
                        new Tone(json.get("white").integer(), json.get("gamma").number()),
                        json.get("first").integer());
            case "thermostat" -> {
                int rows = json.get("rows").integer();
                int columns = json.get("columns").integer();
                yield new Thermostat(
                        caption, rows, columns, Packed.floats(json.get("counts").text(), 1 << (rows * columns)));
            }
            default -> throw new IllegalArgumentException("'" + kind + "' is not a kind of figure");
        };
    }

    private static Axis axis(Json json) {
        return new Axis(
                json.get("label").text(),
                json.get("log").flag(),
                json.get("min").number(),
                json.get("max").number());
    }

    private static Series series(Json json) {
        return new Series(
                json.get("name").text(),
                Series.Style.valueOf(json.get("style").text()),
                new Ink(Integer.decode(json.get("ink").text())),
                json.get("points").list(FigureReader::point));
    }

    private static Point point(Json json) {
        List<Double> v = json.list(Json::number);
        return v.size() == 2 ? Point.of(v.get(0), v.get(1)) : new Point(v.get(0), v.get(1), v.get(2), v.get(3));
    }

    private static Guide guide(Json json) {
        return new Guide(
                json.get("vertical").flag(),
                json.get("at").number(),
                json.get("label").text());
    }

    private static HeatMap heatMap(Caption caption, Json json) {
        List<String> rows = json.get("rows").list(Json::text);
        List<String> columns = json.get("columns").list(Json::text);
        int width = columns.size();
        float[] cells = Packed.floats(json.get("values").text(), Math.multiplyExact(rows.size(), width));
        return new HeatMap(
                caption,
                rows,
                columns,
                IntStream.range(0, rows.size())
                        .mapToObj(row -> IntStream.range(0, width)
                                .mapToObj(column -> (double) cells[row * width + column])
                                .toList())
                        .toList());
    }

    private static Image image(Json json) {
        int width = json.get("width").integer();
        int height = json.get("height").integer();
        return Image.wrap(
                width,
                height,
                json.get("depth").integer(),
                Packed.shorts(json.get("pixels").text(), Math.multiplyExact(width, height)));
    }
}
