// What the user is looking at: a board, a line of play and a place in it. It draws nothing.
import { Pool, solvers } from "./pool.js";

/** Holds the open boards and answers at once, since it never solves. */
export const reader = new Pool(1);

export class Viewer {
  /** The callbacks hear that something has changed, or has failed. */
  constructor(changed, failed) {
    this.changed = changed;
    this.failed = failed;
    this.work = new Map();
    this.declarerSouth = false;
    this.index = 0;
    this.board = null;
    this.line = [];
    this.positions = [];
    this.at = 0;
    this.history = [];
    this.solution = null;
    this.analysis = null;
    this.values = null;
  }

  /** Asks the engine, in place of any earlier request of this purpose. */
  ask(purpose, pool, name, args, take) {
    this.stop(purpose);
    const controller = new AbortController();
    const { signal } = controller;
    this.work.set(purpose, controller);
    pool
      .call(name, args, { signal })
      .then((answer) => signal.aborted || take(answer))
      .catch((failure) => signal.aborted || this.failed(failure));
  }

  /** The same for an answer that is only to be shown. */
  fetch(field, name, args) {
    this.ask(field, solvers, name, args, (answer) => {
      Object.assign(this, { [field]: answer });
      this.changed();
    });
  }

  stop(...purposes) {
    purposes.forEach((purpose) => this.work.get(purpose)?.abort());
  }

  /** Stops all work. */
  rest() {
    this.stop(...this.work.keys());
  }

  position() {
    return this.positions[this.at];
  }

  /** How many cards of the line are the record's own. */
  recordedCards() {
    const departure = this.line.findIndex((card, index) => card !== this.board.play[index]);
    return departure < 0 ? this.line.length : departure;
  }

  /** Moves to one of the reader's boards. */
  show(index) {
    this.rest();
    this.index = index;
    this.ask("line", reader, "board", [index], (board) =>
      this.follow(board, board.play, 0, () => {
        this.history = [];
        this.solution = null;
        if (board.solvable) {
          this.fetch("solution", "solve", [board.pbn]);
        }
      }),
    );
  }

  /** Shows a line once its positions are known, and has it analysed. */
  follow(board, line, at, onArrival) {
    const arrive = (positions) => {
      onArrival();
      Object.assign(this, { board, line, positions, analysis: null });
      this.goTo(at);
      if (board.declarer) {
        this.fetch("analysis", "analyse", [board.pbn, line.join(" ")]);
      } else {
        this.stop("analysis");
      }
    };
    if (board.declarer) {
      this.ask("line", reader, "positions", [board.pbn, line.join(" ")], arrive);
    } else {
      this.stop("line");
      arrive([]);
    }
  }

  /** Follows a line that can be undone. */
  depart(board, line, at) {
    const before = { board: this.board, line: this.line, at: this.at };
    this.follow(board, line, at, () => this.history.push(before));
  }

  /** Moves to just before a card of the line. */
  goTo(at) {
    this.stop("values", "best");
    this.at = Math.max(0, Math.min(at, this.line.length));
    this.values = null;
    if (this.position()?.turn) {
      this.fetch("values", "values", [this.board.pbn, this.played().join(" ")]);
    }
    this.changed();
  }

  /** Moves to just before the next card that cost a trick, or round to the first. */
  nextMistake() {
    const places = (this.analysis?.cards ?? []).flatMap(({ cost }, at) => (cost > 0 ? [at] : []));
    this.goTo(places.find((at) => at > this.at) ?? places[0] ?? this.at);
  }

  played() {
    return this.line.slice(0, this.at);
  }

  play(card) {
    if (card === this.line[this.at]) {
      this.goTo(this.at + 1);
    } else {
      this.depart(this.board, [...this.played(), card], this.at + 1);
    }
  }

  /** Replaces the rest of the line with perfect play. */
  bestLine() {
    const played = this.played();
    this.ask("best", solvers, "bestLine", [this.board.pbn, played.join(" ")], (rest) =>
      this.depart(this.board, [...played, ...rest], played.length),
    );
  }

  /** Starts the deal afresh in another contract. */
  playIn(declarer, strain, tricks) {
    this.ask("line", reader, "boardIn", [this.index, declarer, strain, tricks], (board) =>
      this.depart(board, [], 0),
    );
  }

  /** Takes back departures until only some remain. */
  undo(remaining = this.history.length - 1) {
    const { board, line, at } = this.history[remaining];
    this.follow(board, line, at, () => this.history.splice(remaining));
  }
}
