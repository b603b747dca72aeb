// The layer explorer: an image, one of its layers, and its rebuild from the layers that are ticked.
"use strict";

async function exploreLayers(element, { width, height, base, white, gamma, pixels }) {
  const values = new Uint16Array(await unpack(pixels));
  const find = (selector) => element.querySelector(selector);
  const slider = find("input[type=range]");
  const layers = [...element.querySelectorAll("[data-layer]")].map((tile) => ({
    tile,
    number: Number(tile.dataset.layer),
    weight: Number(tile.dataset.weight),
    box: tile.querySelector("input"),
  }));
  const digit = (value, layer) => Math.floor(value / layer.weight) % base;
  const tone = (value) => 255 * Math.min(1, value / white) ** gamma;
  const current = () => layers.find((layer) => layer.number === slider.valueAsNumber);
  const histogram = new Map();
  values.forEach((value) => histogram.set(value, (histogram.get(value) ?? 0) + 1));
  const sum = (term) => [...histogram].reduce((total, [value, count]) => total + count * term(value), 0);

  function show(canvas, grey) {
    const greys = new Float32Array(1 << 16);
    histogram.forEach((_, value) => (greys[value] = grey(value)));
    paint(canvas, width, height, (i) => greys[values[i]]);
    canvas.classList.toggle("enlarged", width < canvas.clientWidth / 2);
  }
  const showLayer = (canvas, layer) => show(canvas, (value) => (255 * digit(value, layer)) / (base - 1));

  // Browsers shrink a canvas by dropping pixels, which would make every noisy layer look alike.
  function shrink(canvas, side) {
    if (width <= side) return;
    const whole = new OffscreenCanvas(width, height);
    whole.getContext("2d").drawImage(canvas, 0, 0);
    Object.assign(canvas, { width: side, height: Math.ceil((height * side) / width) });
    Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(whole, 0, 0, canvas.width, canvas.height);
  }

  function step() {
    const layer = current();
    showLayer(find(".layer"), layer);
    layers.forEach((other) => other.tile.classList.toggle("current", other === layer));
    find(".which").value = `Layer ${layer.number}, weight ${layer.weight}`;
  }

  function rebuild() {
    const chosen = layers.filter((layer) => layer.box.checked);
    const part = (value) => chosen.reduce((total, layer) => total + digit(value, layer) * layer.weight, 0);
    show(find(".rebuilt"), (value) => tone(part(value)));
    const share = 1 - sum((value) => (value - part(value)) ** 2) / sum((value) => value ** 2);
    find(".share").value = `Rebuilt from ${chosen.length} of ${layers.length} layers` + (Number.isNaN(share) ? "" : `: ${(100 * share).toFixed(1)} % of the squared norm`);
  }

  slider.oninput = step;
  for (const layer of layers) {
    const canvas = layer.tile.querySelector("canvas");
    showLayer(canvas, layer);
    shrink(canvas, 260);
    layer.box.onchange = rebuild;
    canvas.onclick = () => {
      slider.value = layer.number;
      step();
    };
  }
  for (const button of element.querySelectorAll("button")) {
    button.onclick = () => {
      for (const { number, box } of layers) {
        box.checked = { all: true, none: false, above: number <= current().number, below: number > current().number }[button.value];
      }
      rebuild();
    };
  }
  for (const canvas of element.querySelectorAll(".panes canvas")) {
    onHoverCell(canvas, width, height, (x, y) => {
      const value = values[y * width + x];
      return [`Pixel value ${value}`, "Digits " + layers.map((layer) => (layer === current() ? `[${digit(value, layer)}]` : digit(value, layer))).join(" ")];
    });
  }
  show(find(".image"), tone);
  step();
  rebuild();
}
