// Draws every element that has a data-plot attribute. A point is [x, y] or [x, y, low, high].
"use strict";
(() => {
  const TEXT = { color: "#1c1c1c", fontSize: 12, fontFamily: getComputedStyle(document.body).fontFamily };
  const RULE = "#8d939c";

  const raised = (n) => [...String(n)].map((c) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[c] ?? "⁻").join("");
  const plain = (value, digits) => String(Number(value.toPrecision(digits))).replace(/^-/, "−");

  // The ends of an axis, around the values that it must show. A linear one is left for ECharts to round.
  function extent(axis, values) {
    const shown = values.filter((v) => v !== null && (!axis.log || v > 0));
    if (shown.length === 0) return [axis.min ?? 1, axis.max ?? 10];
    const least = shown.reduce((a, b) => Math.min(a, b));
    const most = shown.reduce((a, b) => Math.max(a, b));
    if (!axis.log) return [axis.min ?? least, axis.max ?? most];
    const margin = Math.max(1.05, (most / least) ** 0.03);
    const [low, high] = [axis.min ?? least / margin, axis.max ?? most * margin];
    const decade = (v, round) => 10 ** round(Math.log10(v));
    // Fewer than two labelled decades would leave the scale unreadable.
    return decade(high, Math.floor) > decade(low, Math.ceil) ? [low, high] : [decade(low, Math.floor), decade(high, Math.ceil)];
  }

  function axisOption(axis, [min, max], nameGap) {
    const isDecade = (v) => Math.abs(Math.log10(v) - Math.round(Math.log10(v))) < 1e-6;
    const decades = (v) => (!isDecade(v) ? "" : min >= 1e-3 && max <= 1e4 ? plain(v, 1) : "10" + raised(Math.round(Math.log10(v))));
    return {
      type: axis.log ? "log" : "value",
      scale: true,
      min: axis.log ? min : axis.min,
      max: axis.log ? max : axis.max,
      name: axis.label,
      nameLocation: "middle",
      nameGap,
      nameTextStyle: { ...TEXT, fontSize: 13 },
      axisLine: { show: true, onZero: false, lineStyle: { color: RULE } },
      axisTick: { show: true },
      axisLabel: { ...TEXT, formatter: axis.log ? decades : (v) => plain(v, 6) },
      splitLine: { lineStyle: { color: "#eef0f3" } },
    };
  }

  // Error bars or a band, as one shape that the legend switches together with its series.
  function intervals(series, floor) {
    const points = series.points.filter((p) => p.length === 4);
    if (points.length === 0) return [];
    const renderItem = (_, api) => {
      const lows = points.map((p) => api.coord([p[0], Math.max(p[2], floor)]));
      const highs = points.map((p) => api.coord([p[0], Math.max(p[3], floor)]));
      if (series.style === "LINE" || series.style === "DASHED") {
        return { type: "polygon", shape: { points: [...lows, ...highs.reverse()] }, style: { fill: series.ink, opacity: 0.14 } };
      }
      const bar = ([x1, y1], i) => ({ type: "line", shape: { x1, y1, x2: x1, y2: highs[i][1] }, style: { stroke: series.ink, opacity: 0.75 } });
      return { type: "group", children: lows.map(bar) };
    };
    return [{ type: "custom", name: series.name, color: series.ink, silent: true, clip: true, z: 1, renderItem, data: [points[0].slice(0, 2)] }];
  }

  function marks(series) {
    const markers = series.style === "POINTS" || series.style === "JOINED";
    return {
      type: series.style === "POINTS" ? "scatter" : "line",
      name: series.name,
      color: series.ink,
      data: series.points,
      symbol: "circle",
      symbolSize: series.points.length > 150 ? 3.5 : 6.5,
      showSymbol: markers,
      lineStyle: { width: markers ? 1.2 : 1.7, type: series.style === "DASHED" ? "dashed" : "solid" },
      emphasis: { focus: "series" },
    };
  }

  function guides(plot) {
    const shown = plot.guides.filter((guide) => guide.at !== null);
    const line = (guide) => ({ [guide.vertical ? "xAxis" : "yAxis"]: guide.at, label: { formatter: () => guide.label } });
    const label = { ...TEXT, color: "#5f6670", fontSize: 11, position: "insideEndTop" };
    return { type: "line", data: [], markLine: { silent: true, symbol: "none", precision: 12, label, lineStyle: { color: RULE, type: "dotted" }, data: shown.map(line) } };
  }

  function describe({ seriesName, value: [x, y, low, high] }, plot) {
    const interval = low === undefined ? "" : ` (${plain(low, 4)} to ${plain(high, 4)})`;
    const lines = [seriesName.startsWith("series\0") ? "" : seriesName, `${plot.x.label}: ${plain(x, 4)}`, `${plot.y.label}: ${plain(y, 4)}${interval}`];
    return lines.filter(Boolean).map(echarts.format.encodeHTML).join("<br>");
  }

  function option(plot, width) {
    const points = plot.series.flatMap((series) => series.points);
    const guidesAt = (vertical) => plot.guides.filter((guide) => guide.vertical === vertical).map((guide) => guide.at);
    const xs = extent(plot.x, [...points.map((p) => p[0]), ...guidesAt(true)]);
    const ys = extent(plot.y, [...points.flatMap((p) => (plot.y.log ? [p[1]] : p.slice(1))), ...guidesAt(false)]);
    const names = [...new Set(plot.series.filter((series) => series.name && series.points.length).map((series) => series.name))];
    const legendRows = Math.ceil(names.reduce((sum, name) => sum + 34 + 6.6 * name.length, 0) / (width - 110));
    // An unseen series stretches linear axes over the intervals and the guides.
    const frame = { type: "scatter", silent: true, symbolSize: 0, data: [[xs[0], ys[0]], [xs[1], ys[1]]] };
    return {
      animation: false,
      textStyle: TEXT,
      grid: { left: 66, right: 16, top: 14 + 20 * legendRows, bottom: 46 },
      legend: { data: names, top: 0, left: 60, itemWidth: 18, itemHeight: 8, itemGap: 8, textStyle: TEXT },
      tooltip: { trigger: "item", confine: true, textStyle: TEXT, formatter: (item) => describe(item, plot) },
      xAxis: axisOption(plot.x, xs, 28),
      yAxis: axisOption(plot.y, ys, 50),
      series: [...plot.series.map(marks), ...plot.series.flatMap((series) => intervals(series, plot.y.log ? ys[0] : -Infinity)), guides(plot), frame],
    };
  }

  for (const element of document.querySelectorAll("[data-plot]")) {
    const plot = JSON.parse(element.dataset.plot);
    const chart = echarts.init(element, null, { renderer: "svg" });
    chart.setOption(option(plot, element.clientWidth));
    new ResizeObserver(() => {
      if (chart.getWidth() !== element.clientWidth) {
        chart.resize();
        chart.setOption(option(plot, element.clientWidth));
      }
    }).observe(element);
  }
})();
