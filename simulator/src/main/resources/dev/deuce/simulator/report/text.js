// Numbers and names as text. Names come from users, so they reach the page only as text nodes.

const FONT_FAMILY = 'Helvetica, Arial, sans-serif';
const FONT_SIZE = 13;

/** Spells out the characters that XML forbids, and those that are invisible or reorder their neighbours. */
function printable(text) {
  const unprintable = /[\p{Cc}\p{Cs}\p{Bidi_Control}\uFFFE\uFFFF]/gu;
  return text.replace(unprintable, (c) => '\\u' + c.charCodeAt(0).toString(16).padStart(4, '0'));
}

/** Makes an element. Children that are strings become text nodes; empty ones are left out. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  children.flat().filter(Boolean).forEach((child) => made.append(child));
  return made;
}

const minus = (text) => text.replace(/^-/, '\u2212');
const decimal = (value, places = 2) => minus(value.toFixed(places));
const significant = (value, digits = 4) => minus(String(Number(value.toPrecision(digits))));
const counted = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A lower bound is rounded down, so that what is shown is still a bound. */
const floored = (value, places = 2) => decimal(Math.floor(value * 10 ** places) / 10 ** places, places);

const textWidth = (text) => echarts.format.getTextRect(text, `${FONT_SIZE}px ${FONT_FAMILY}`).width;

/** Shortens a name in the middle, since names with parameters tend to differ at the end. */
function shortened(text, width) {
  const letters = [...text];
  let shown = text;
  for (let kept = Math.min(letters.length >> 1, 100); kept > 0 && textWidth(shown) > width; kept--) {
    shown = [...letters.slice(0, kept - 1), '\u2026', ...letters.slice(-kept)].join('');
  }
  return shown;
}

/** A labelled menu that reports the index chosen. */
function menu(label, options, chosen, onChoice) {
  const select = element('select', { name: label }, options.map((option) => element('option', {}, option)));
  select.selectedIndex = chosen;
  select.onchange = () => onChoice(select.selectedIndex);
  return element('label', {}, label + ' ', select);
}
