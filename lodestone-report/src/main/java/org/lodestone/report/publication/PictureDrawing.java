package org.lodestone.report.publication;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntBinaryOperator;
import org.jfree.chart.text.G2TextMeasurer;
import org.jfree.chart.text.TextBlockAnchor;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.ui.TextAnchor;
import org.lodestone.image.Image;
import org.lodestone.report.Numbers;
import org.lodestone.report.figure.Gallery;
import org.lodestone.report.figure.HeatMap;

/** The figures that are made of pixels or cells. */
final class PictureDrawing {
    private static final int GALLERY_WIDTH = 510;
    private static final int GAP = 6;
    private static final int LINE = 9;
    private static final int MAP_SIDE = 260;
    private static final int MAP_TOP = 18;

    private PictureDrawing() {}

    static Drawing of(Gallery gallery) {
        List<Gallery.Picture> pictures = gallery.pictures();
        int tile = Math.clamp(gallery.tileWidth() * 4L / 9, 48, GALLERY_WIDTH - 2 * GAP);
        int columns = Math.clamp(pictures.size(), 1, (GALLERY_WIDTH - GAP) / (tile + GAP));
        double aspect = pictures.stream()
                .mapToDouble(p -> (double) p.image().height() / p.image().width())
                .max()
                .orElse(1);
        int tall = (int) Math.ceil(tile * Math.min(2, aspect));
        int lines = 1
                + pictures.stream()
                        .mapToInt(p -> p.label().length() * 9 / 2 / tile)
                        .max()
                        .orElse(0);
        int pitch = tall + lines * LINE + 2 * GAP;
        return new Drawing(GAP + columns * (tile + GAP), GAP + Math.ceilDiv(pictures.size(), columns) * pitch, g -> {
            for (int i = 0; i < pictures.size(); i++) {
                Image image = pictures.get(i).image();
                int left = GAP + i % columns * (tile + GAP);
                int top = GAP + i / columns * pitch;
                double zoom = Math.min((double) tile / image.width(), (double) tall / image.height());
                int white = (1 << image.depth()) - 1;
                cells(
                        g,
                        new Rectangle2D.Double(
                                left + (tile - zoom * image.width()) / 2,
                                top,
                                zoom * image.width(),
                                zoom * image.height()),
                        image.width(),
                        image.height(),
                        (x, y) -> image.get(x, y) * 255 / white * 0x010101);
                TextUtils.createTextBlock(
                                pictures.get(i).unbroken(),
                                Drawing.FONT.deriveFont(7f),
                                Color.BLACK,
                                tile + GAP / 2f,
                                new G2TextMeasurer(g))
                        .draw(g, left + tile / 2f, top + tall + 2f, TextBlockAnchor.TOP_CENTER);
            }
        });
    }

    static Drawing of(HeatMap map) {
        int left =
                2 * GAP + 5 * map.rows().stream().mapToInt(String::length).max().orElse(0);
        return new Drawing(left + MAP_SIDE + 70, MAP_TOP + MAP_SIDE + 2 * GAP, g -> {
            double reach = map.reach();
            int rows = map.rows().size();
            int columns = map.columns().size();
            cells(
                    g,
                    new Rectangle2D.Double(left, MAP_TOP, MAP_SIDE, MAP_SIDE),
                    columns,
                    rows,
                    (x, y) -> map.ink(map.values().get(y).get(x), reach).rgb());
            cells(
                    g,
                    new Rectangle2D.Double(left + MAP_SIDE + 10, MAP_TOP, 10, MAP_SIDE),
                    1,
                    201,
                    (_, y) -> map.ink(reach * (100 - y) / 100, reach).rgb());
            g.setColor(Color.BLACK);
            g.setFont(Drawing.FONT.deriveFont(columns > 7 ? 6.5f : 8f));
            for (int end = -1; end <= 1; end++) {
                text(
                        g,
                        Numbers.text(end * reach),
                        left + MAP_SIDE + 24,
                        MAP_TOP + MAP_SIDE * (1 - end) / 2.0,
                        TextAnchor.CENTER_LEFT);
            }
            label(g, map, left, reach);
        });
    }

    /** A large map has only some of its rows and columns named. */
    private static void label(Graphics2D g, HeatMap map, int left, double reach) {
        int rows = map.rows().size();
        int columns = map.columns().size();
        DoubleUnaryOperator x = column -> left + MAP_SIDE * (column + 0.5) / columns;
        DoubleUnaryOperator y = row -> MAP_TOP + MAP_SIDE * (row + 0.5) / rows;
        int widest = map.columns().stream()
                        .mapToInt(g.getFontMetrics()::stringWidth)
                        .max()
                        .orElse(0)
                + 2;
        for (int column = 0;
                column < columns;
                column += Math.ceilDiv(columns * (map.isSmall() ? widest : 2 * widest), MAP_SIDE)) {
            text(g, map.columns().get(column), x.applyAsDouble(column), MAP_TOP - 3, TextAnchor.BOTTOM_CENTER);
        }
        for (int row = 0; row < rows; row += Math.ceilDiv(rows, 12)) {
            text(g, map.rows().get(row), left - 3, y.applyAsDouble(row), TextAnchor.CENTER_RIGHT);
            for (int column = 0; map.isSmall() && column < columns; column++) {
                double value = map.values().get(row).get(column);
                text(
                        g,
                        Double.isNaN(value) ? "" : Numbers.beside(value, reach),
                        x.applyAsDouble(column),
                        y.applyAsDouble(row),
                        TextAnchor.CENTER);
            }
        }
    }

    private static void text(Graphics2D g, String text, double x, double y, TextAnchor anchor) {
        if (!text.isEmpty()) {
            TextUtils.drawAlignedString(text, g, (float) x, (float) y, anchor);
        }
    }

    /** Fills a box with coloured cells. They are enlarged here, since some viewers would blur them. */
    private static void cells(Graphics2D g, Rectangle2D box, int columns, int rows, IntBinaryOperator rgb) {
        int zoomX = Math.max(1, (int) (4 * box.getWidth() / columns));
        int zoomY = Math.max(1, (int) (4 * box.getHeight() / rows));
        BufferedImage image = new BufferedImage(columns * zoomX, rows * zoomY, BufferedImage.TYPE_INT_RGB);
        int[] line = new int[image.getWidth()];
        for (int y = 0; y < image.getHeight(); y++) {
            for (int column = 0; y % zoomY == 0 && column < columns; column++) {
                Arrays.fill(line, column * zoomX, (column + 1) * zoomX, rgb.applyAsInt(column, y / zoomY));
            }
            image.getRaster().setDataElements(0, y, line.length, 1, line);
        }
        g.drawImage(
                image,
                new AffineTransform(
                        box.getWidth() / image.getWidth(),
                        0,
                        0,
                        box.getHeight() / image.getHeight(),
                        box.getX(),
                        box.getY()),
                null);
        g.setColor(Color.GRAY);
        g.setStroke(new BasicStroke(0.4f));
        g.draw(box);
    }
}
