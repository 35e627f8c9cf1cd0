// Builds elements. Text only ever becomes a text node, never markup.

const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };
const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
const RANK_NAMES = { A: "ace", K: "king", Q: "queen", J: "jack", T: "10" };

/** Clockwise, in the order of an auction's columns. */
export const SEATS = ["W", "N", "E", "S"];
export const SUITS = Object.keys(SYMBOLS);

export const byId = (id) => document.getElementById(id);

/** An element. An attribute that is false is left out, and so is such a child. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      made.addEventListener(name, value);
    } else if (value !== false) {
      made.setAttribute(name, value);
    }
  }
  fill(made, children);
  return made;
}

/** Replaces what an element holds. */
export function fill(parent, ...children) {
  const fragment = document.createDocumentFragment();
  for (const child of children.flat(Infinity)) {
    if (child !== false) {
      fragment.append(child);
    }
  }
  parent.replaceChildren(fragment);
}

/** The names whose values are true, as a class attribute. */
export function classes(flags) {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");
}

/** Text with its hearts and diamonds in red. */
export function withSuits(text) {
  return text
    .split(/([♥♦])/)
    .map((part, index) => (index % 2 ? element("span", { class: "red" }, part) : part));
}

export const symbol = (strain) => SYMBOLS[strain] ?? strain;
export const cardText = (card) => symbol(card[0]) + card[1];
export const cardName = (card) => `${RANK_NAMES[card[1]] ?? card[1]} of ${SUIT_NAMES[card[0]]}`;
