// A histogram of rounds for each coding of one setting.

/** Appears if some trial did not fail. */
function distributionFigures(model) {
  const scope = bestFirst(cellsLike(model));
  const cells = scope.filter(measured);
  return cells.length === 0 ? [] : [{
    id: 'distributions', title: 'Distributions of rounds', setting: describeSetting(model), scope, showsFailures: true,
    layout: (width) => distributionLayout(cells, width),
    note: 'Each panel has its own axes.' + (model.target == null ? '' : ' The dotted line is the target, where it is in view.')
      + ' The most rounds seen are no guarantee.' + survivorsNote(cells),
  }];
}

function distributionLayout(cells, width) {
  const heights = cells.map(({ bins }) => roundRange(0, Math.max(...bins.counts), 4, 1));
  const labels = largest(heights, labelWidth);
  const overhang = largest(cells, (cell) => textWidth(String(cell.max))) / 2 + 6;
  const columns = panelColumns(cells.length, width, { least: 250, left: labels + 40, right: overhang, gap: labels + 54 });
  const across = ({ first, width: bar, counts }) =>
    horizontalRange(first - 0.5, first + bar * counts.length - 0.5, columns.width, 1);
  const titles = cells.map((cell) => cell.coding + (failed(cell) ? `: ${failedText(cell)}` : ''));
  return {
    ...panelGrid(columns, titles, { height: cells.length > 1 ? 110 : 200, top: 0, below: 52 }),
    cells,
    xAxis: cells.map((cell, i) => axis('rounds', 26, { gridIndex: i, ...across(cell.bins), splitLine: { show: false } })),
    yAxis: heights.map((range, i) => axis('trials', labelWidth(range) + 14, { gridIndex: i, ...range })),
    series: cells.flatMap((cell, i) => [bars(cell, i), drawing(i, (area, pixel) => {
      const [x] = pixel([cell.target, 0]);
      const rule = segment([x, area.y], [x, area.y + area.height], INK, { lineDash: [2, 3] });
      return cell.target != null && x >= area.x && x <= area.x + area.width ? [rule] : [];
    })].map((series, layer) => ({ ...series, z: 2 + layer }))),
  };
}

function bars(cell, panel) {
  const { first, width, counts } = cell.bins;
  const data = counts.map((count, i) => {
    const low = first + i * width;
    const taken = width === 1 ? low : `${low} to ${low + width - 1}`;
    const tip = cellTip(cell, `${counted(count, 'trial')} took ${taken} rounds`);
    return { value: [low - 0.5, low + width - 0.5, count], tip };
  });
  const renderItem = (_, api) => {
    const [x, y] = api.coord([api.value(0), api.value(2)]);
    const [right, bottom] = api.coord([api.value(1), 0]);
    const shape = { x, y, width: Math.max(right - x - 0.6, 0.6), height: bottom - y };
    return { type: 'rect', shape, style: { fill: look(cell.coding).color } };
  };
  return {
    type: 'custom', ...onPanel(panel), name: look(cell.coding).name, renderItem, encode: { x: [0, 1], y: 2 },
    data: data.filter((bar) => bar.value[2] > 0),
  };
}
