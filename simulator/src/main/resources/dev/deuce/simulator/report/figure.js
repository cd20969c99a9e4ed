// Puts a figure on the screen, prints it and saves it as SVG.
//
// A figure has an `id`, a `title`, a `note`, optional `menus` (label to options) and `details`, and the `setting` that
// it holds fixed, which may be a function of the choices. Its `layout(width, choices, legendFor)` returns ECharts'
// option with a `height`, the `cells` drawn, and perhaps a `width` of its own. A figure with a legend calls
// `legendFor(cells, width)`, which returns the `top` that is left free and the cells that are `shown`.
//
// A figure of results has a `scope`, which may be such a function too: the cells that it is about. The drawing names
// each that failed, unless the figure `showsFailures` itself, and each that is not drawn, with the reason `whyAbsent`.

const SVG = 'http://www.w3.org/2000/svg';
const PAPER_WIDTH = 760;

/** What the reader chose in each figure's menus and legend. It outlasts a change of the setting. */
const CHOICES = new Map();

const chosen = (part, choices) => (typeof part === 'function' ? part(choices) : part);

function tooltipOf({ data }) {
  return data?.tip ? element('div', { className: 'tooltip' }, data.tip.map((line) => element('div', {}, line))) : '';
}

const isShown = (choices) => (coding) => !choices.hidden.has(coding);

/** Lays out the caveats below a chart. */
function caveatsLayout(figure, cells, choices, width, top) {
  const scope = chosen(figure.scope ?? [], choices).filter((cell) => isShown(choices)(cell.coding));
  const lines = cells == null ? [] : [
    ...[...(figure.showsFailures ? [] : failureCaveats(cells)), ...caveats(cells)].map((text) => [text, AMBER]),
    ...absenceCaveats(scope, cells, figure.whyAbsent).map((text) => [text, GREY]),
  ];
  let y = top + 2;
  const graphic = lines.map(([line, fill]) => {
    const text = wrapped(line, width - 16);
    y += textHeight(text) + 3;
    return caption(text, 8, y - 3, { fill, verticalAlign: 'bottom' });
  });
  return { graphic, bottom: lines.length > 0 ? y + 3 : top };
}

/** Returns the chart and the entries of its legend. On paper nothing can be clicked, so hidden codings have no entry. */
function drawChart(host, figure, room, choices, onPaper) {
  const shown = isShown(choices);
  let entries = [];
  const legendFor = (cells, width) => {
    const codings = CODINGS.filter((coding) => cells.some((cell) => cell.coding === coding));
    const legend = legendLayout(onPaper ? codings.filter(shown) : codings, width);
    entries = legend.entries;
    return { top: legend.height, shown: cells.filter((cell) => shown(cell.coding)) };
  };
  const { width = room, height, cells, graphic = [], series, ...option } = figure.layout(room, choices, legendFor);
  const { graphic: footer, bottom: whole } = caveatsLayout(figure, cells, choices, width, height);
  const chart = echarts.init(host, null, { renderer: 'svg', width, height: whole });
  Object.assign(host.style, { width: `${width}px`, height: `${whole}px` });
  chart.setOption({
    ...option,
    series: [...series, legendSeries(entries, shown)],
    graphic: [...graphic, ...footer],
    animation: false,
    backgroundColor: '#fff',
    textStyle: { fontFamily: FONT_FAMILY },
    tooltip: { confine: true, formatter: tooltipOf, transitionDuration: 0, borderColor: GREY },
  });
  return { chart, entries };
}

/** Draws the figure afresh at the width of a page, as an element that can be scaled. */
function paperSvg(figure, choices) {
  const host = element('div');
  const { chart } = drawChart(host, figure, PAPER_WIDTH, choices, true);
  const svg = host.querySelector('svg').cloneNode(true);
  svg.removeAttribute('style');
  svg.setAttribute('viewBox', `0 0 ${chart.getWidth()} ${chart.getHeight()}`);
  chart.dispose();
  // Many converters to PDF ignore dominant-baseline.
  for (const text of svg.querySelectorAll('text[dominant-baseline=central]')) {
    text.removeAttribute('dominant-baseline');
    text.setAttribute('dy', '0.35em');
  }
  const part = (tag, textContent) => Object.assign(document.createElementNS(SVG, tag), { textContent });
  svg.prepend(part('title', figure.title), part('desc', `${chosen(figure.setting, choices)}. ${figure.note}`));
  return svg;
}

/** The browser serialises the drawing, and so escapes all text. */
function download(name, drawn) {
  const markup = new XMLSerializer().serializeToString(drawn).replaceAll('><', '>\n<');
  const svg = `<?xml version="1.0" encoding="UTF-8"?>\n${markup}\n`;
  const href = URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' }));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function showFigure(parent, figure) {
  const choices = CHOICES.get(figure.id) ?? CHOICES.set(figure.id, { hidden: new Set() }).get(figure.id);
  const menus = Object.entries(figure.menus ?? {});
  menus.forEach(([label, [first]]) => choices[label] ??= first);
  const heading = element('div', { className: 'heading' }, element('h2', {}, figure.title));
  const setting = element('p', { className: 'setting' }, chosen(figure.setting, choices));
  const note = element('p', { className: 'note' }, figure.note);
  const section = parent.appendChild(element('section', { id: figure.id }, heading, setting, note, figure.details));
  if (!figure.layout) {
    return;
  }
  const host = element('div', { className: 'chart', role: 'img', ariaLabel: figure.title });
  const legend = element('div', { role: 'group', ariaLabel: 'Codings shown' });
  const paper = element('div', { className: 'paper' });
  note.before(element('div', { className: 'scroll screen' }, legend, host), paper);
  section.addEventListener('beforeprint', () => paper.replaceChildren(paperSvg(figure, choices)));
  section.addEventListener('afterprint', () => paper.replaceChildren());
  const toggle = (coding, entry) => {
    if (!choices.hidden.delete(coding)) {
      choices.hidden.add(coding);
    }
    draw();
    legend.children[entry].focus({ preventScroll: true });
  };
  const draw = () => {
    echarts.dispose(host);
    setting.textContent = chosen(figure.setting, choices);
    const { entries } = drawChart(host, figure, section.clientWidth, choices, false);
    legend.replaceChildren(...legendButtons(entries, isShown(choices), toggle));
  };
  for (const [label, options] of menus) {
    heading.append(menu(label, options, options.indexOf(choices[label]), (index) => {
      choices[label] = options[index];
      draw();
    }));
  }
  const onclick = () => download(`${figure.id}.svg`, paperSvg(figure, choices));
  heading.append(element('button', { type: 'button', onclick }, 'Save SVG'));
  draw();
  note.append(element('span', { className: 'screen' },
    legend.children.length > 0 && ' Press a coding in the legend to hide it.',
    host.offsetWidth > section.clientWidth && ' Scroll sideways for the rest.'));
}

// Only the window is told of printing, and listeners there would outlive their figures.
for (const type of ['beforeprint', 'afterprint']) {
  window.addEventListener(type, () => document.querySelectorAll('section').forEach((s) => s.dispatchEvent(new Event(type))));
}
