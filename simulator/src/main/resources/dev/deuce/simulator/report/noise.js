// The figures against noise.

const FAILURES = {
  name: 'share of trials that failed',
  has: (cell) => cell.trials > 0,
  scale: linearScale,
  estimate: (cell) => cell.failures / cell.trials,
  interval: (cell) => cell.failureRateCi,
  tip: (cell) => [`failure rate ${rate(cell, FAILURES.estimate(cell))}, 95% interval ${rateInterval(cell)}`],
};

const noFailure = (cell) => cell.failures === 0;

/** A rate of 0 has no logarithm, so the upper end of its interval stands for it. */
const LOG_FAILURES = {
  ...FAILURES,
  scale: logScale,
  estimate: (cell) => (noFailure(cell) ? cell.failureRateCi[1] : FAILURES.estimate(cell)),
  interval: (cell) => (noFailure(cell) ? null : cell.failureRateCi),
  hollow: noFailure,
  upperLimit: noFailure,
  keys: (shown) => [shown.some(noFailure) && { text: 'arrow: no failure seen, upper limit' }],
};

const estimateText = `estimate at a failure rate of ${DATA.estimateFailureRate}`;

const NOISY_ROUNDS = {
  name: 'mean rounds',
  has: measured,
  scale: linearScale,
  estimate: (cell) => cell.mean,
  interval: (cell) => cell.meanCi,
  bound: (cell) => cell.estimatedRounds ?? null,
  linked: builtForItsNoise,
  hollow: (cell) => cell.failureRateCi[0] > DATA.estimateFailureRate,
  tip: (cell) => [meanTip(cell), ...(cell.estimatedRounds == null ? [] : [`${estimateText}: ${cell.estimatedRounds} rounds`])],
};

function builtForItsNoise({ coding, noise }) {
  const spec = /^resilient(?::noise=(.+))?$/.exec(coding);
  return spec != null && noise > 0 && Number(spec[1] ?? noise) === noise;
}

/** Any other noise, such as one that differs by direction, has a label. */
const oneLevel = (cell) => cell.noiseLabel == null;

/** Lines join the cells that have noise and are `joinable`. */
function noiseAxis(cells, joinable) {
  const [least, most] = extremes(cells.filter((cell) => cell.noise > 0).map((cell) => Math.log10(cell.noise)));
  // No noise has no place on a logarithmic axis, so it stands apart on the left.
  const apart = least - ((most - least) / 4 || 1);
  return {
    name: 'chance of a misheard move (log scale)', label: DIMENSIONS.noise,
    joined: (cell) => cell.noise > 0 && joinable(cell),
    place: (cell) => (cell.noise > 0 ? Math.log10(cell.noise) : apart),
  };
}

function failureFigure(cells) {
  // A line to a rate of 0, or to its upper limit, would have a slope that means nothing.
  const x = noiseAxis(cells, (cell) => !noFailure(cell));
  return {
    id: 'noise', title: 'Failure rate against noise', has: FAILURES.has, showsFailures: true, menus: SCALES,
    note: 'Estimated shares of all trials; the intervals are Clopper-Pearson. On the logarithmic scale a cell without '
      + 'failures is a hollow marker with an arrow, at the upper end of its interval.' + SIDEWAYS,
    layout: (width, choices, legendFor) =>
      curvesLayout(width, [{ cells }], x, choices.Scale === 'linear' ? FAILURES : LOG_FAILURES, legendFor),
  };
}

function noisyRoundsFigure(cells) {
  const estimated = cells.some((cell) => cell.estimatedRounds != null);
  const keys = (shown) => [
    distinct(shown.filter(builtForItsNoise), (cell) => cell.noise).length > 1 && { line: SOLID, text: 'resilient, built for the noise that it meets' },
    estimated && { line: DASHED, text: `${estimateText}, not a bound` },
    shown.some(NOISY_ROUNDS.hollow) && { text: `hollow: failure rate above ${DATA.estimateFailureRate}` },
  ];
  return {
    id: 'noisy-rounds', title: 'Rounds against noise', has: measured,
    note: `Mean rounds of the trials that succeeded. A marker is hollow where the whole interval of its failure rate is above ${DATA.estimateFailureRate}.`
      + (estimated ? ' The dashed line is the normal approximation for the best blind code found, which is safe under any noise.' : '')
      + SIDEWAYS,
    layout: (width, _, legendFor) =>
      curvesLayout(width, [{ cells }], noiseAxis(cells, () => false), { ...NOISY_ROUNDS, keys }, legendFor),
  };
}

/** Each appears if it has a cell at some level of noise above 0. */
function noiseFigures(model) {
  const scope = cellsLike(model, 'noise');
  const cells = scope.filter(oneLevel);
  const whyAbsent = (cell) => !oneLevel(cell) && 'not one level of noise for both directions';
  return [failureFigure(cells), noisyRoundsFigure(cells)]
    .filter((figure) => cells.some((cell) => figure.has(cell) && cell.noise > 0))
    .map((figure) => ({ ...figure, scope, whyAbsent, setting: describeSetting(model, 'noise') }));
}
