// A chart's legend. It is part of the drawing, so that it is saved and printed, and on the screen buttons lie over it.

const ICON_WIDTH = 16;
const ENTRY_GAP = 14;

/** Lays out an entry for each coding, in centred rows. Returns their rectangles and the height of the whole. */
function legendLayout(codings, width) {
  const rows = [];
  const extent = (row) => row.reduce((sum, entry) => sum + entry.width + ENTRY_GAP, -ENTRY_GAP);
  for (const coding of codings) {
    const text = wrapped(coding, width - 20 - ICON_WIDTH);
    const entry = { coding, text, width: ICON_WIDTH + textWidth(text), height: textHeight(text) + 8 };
    if (rows.length === 0 || extent([...rows.at(-1), entry]) > width - 20) {
      rows.push([]);
    }
    rows.at(-1).push(entry);
  }
  let y = 4;
  const entries = rows.flatMap((row) => {
    const margin = (width - extent(row)) / 2;
    const placed = row.map((entry, i) => ({ ...entry, x: margin + extent(row.slice(0, i)) + ENTRY_GAP, y }));
    y += Math.max(...row.map((entry) => entry.height));
    return placed;
  });
  return { entries, height: y + 6 };
}

/** Draws the entries, in grey those of hidden codings. */
function legendSeries(entries, shown) {
  const children = entries.flatMap(({ coding, text, x, y, height }) => {
    const { color, outline } = look(coding);
    const shape = { pathData: outline, x, y: y + height / 2 - 5.5, width: 11, height: 11 };
    return [
      { type: 'path', shape, style: { fill: shown(coding) ? color : '#ccc' } },
      caption(text, x + ICON_WIDTH, y + height / 2, { fill: shown(coding) ? INK : '#767676' }),
    ];
  });
  return { type: 'custom', coordinateSystem: 'none', silent: true, data: [0], renderItem: () => ({ type: 'group', children }) };
}

/** Lays out a centred row for each key, which has a `text` and perhaps the style of the `line` that it names. */
function keysLayout(keys, width, top) {
  let y = top;
  const graphic = keys.flatMap(({ text, line }) => {
    const sample = line ? 2 * ICON_WIDTH : 0;
    const label = wrapped(text, width - 20 - sample);
    const [x, middle] = [(width - sample - textWidth(label)) / 2, y + textHeight(label) / 2];
    y += textHeight(label) + 4;
    return [...(line ? [polyline([[x, middle], [x + sample - 8, middle]], line)] : []), caption(label, x + sample, middle)];
  });
  return { graphic, height: y - top };
}

function legendButtons(entries, shown, onToggle) {
  return entries.map(({ coding, x, y, width, height }, i) => element('button', {
    type: 'button', className: 'entry', ariaLabel: coding, ariaPressed: String(shown(coding)),
    style: `left: ${x - 3}px; top: ${y}px; width: ${width + 6}px; height: ${height}px`,
    onclick: () => onToggle(coding, i),
  }));
}
