package org.kibitz.draughts.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A reusable list of capture routes, packed into ints. Several routes can be the same move: a
 * circle run in either direction, or a flying king's different halts along a straight line.
 */
public final class Captures {
  private static final int BYTE = 0xFF;
  private static final int CROWNS = 1 << 24;

  /** Each route is a head (from, to, victims, crowning) followed by its hops. */
  private int[] data = new int[64];

  private int[] heads = new int[16];
  private int size;
  private int used;

  /** The number of routes. */
  public int size() {
    return size;
  }

  /** The square on which a route starts. */
  public int from(int route) {
    return data[heads[route]] & BYTE;
  }

  /** The square on which a route ends. */
  public int to(int route) {
    return data[heads[route]] >> 8 & BYTE;
  }

  /** How many pieces a route takes. */
  public int hops(int route) {
    return data[heads[route]] >> 16 & BYTE;
  }

  /** The square on which the piece lands after a hop, counted from 0. */
  public int landing(int route, int hop) {
    return hopAt(route, hop) & BYTE;
  }

  /** The square of the piece that a hop takes. */
  public int victim(int route, int hop) {
    return hopAt(route, hop) >> 8 & BYTE;
  }

  /** Whether two routes have the same start, end, victims and crowning. */
  public boolean isSameMove(int route, int other) {
    if (data[heads[route]] != data[heads[other]]) {
      return false;
    }
    for (int hop = 0; hop < hops(route); hop++) {
      if (!takes(other, victim(route, hop))) {
        return false;
      }
    }
    return true;
  }

  /** Whether the two ends of a capture are not enough to write it. */
  public boolean needsPath(int from, int to, Variant variant) {
    // A Thai capture in a circle from square 1 would read as the result 1-1.
    boolean needed = from == to && variant.type().captureSign() == '-';
    int first = -1;
    for (int route = 0; route < size; route++) {
      if (from(route) == from && to(route) == to) {
        needed |= first >= 0 && !isSameMove(first, route);
        first = first < 0 ? route : first;
      }
    }
    return needed;
  }

  /** A route as a move that outlives this list. */
  public Move move(int route) {
    List<Integer> path = new ArrayList<>();
    List<Integer> victims = new ArrayList<>();
    path.add(from(route));
    for (int hop = 0; hop < hops(route); hop++) {
      path.add(landing(route, hop));
      victims.add(victim(route, hop));
    }
    return new Move(path, victims, crowns(route));
  }

  /** Whether a route makes a king of a man. */
  public boolean crowns(int route) {
    return (data[heads[route]] & CROWNS) != 0;
  }

  /** Whether an earlier route is the same move. */
  boolean isRepeat(int route) {
    for (int earlier = 0; earlier < route; earlier++) {
      if (isSameMove(route, earlier)) {
        return true;
      }
    }
    return false;
  }

  static int hop(int landing, int victim) {
    return landing | victim << 8;
  }

  void clear() {
    size = 0;
    used = 0;
  }

  void add(int from, int[] hops, int count, boolean crowns) {
    if (size == heads.length || used + count >= data.length) {
      heads = Arrays.copyOf(heads, Math.max(heads.length, 2 * size));
      data = Arrays.copyOf(data, Math.max(data.length, 2 * (used + count)));
    }
    heads[size++] = used;
    data[used++] = from | (hops[count - 1] & BYTE) << 8 | count << 16 | (crowns ? CROWNS : 0);
    data[used++] = hops[0];
    for (int hop = 1; hop < count; hop++) {
      data[used++] = hops[hop];
    }
  }

  private boolean takes(int route, int square) {
    for (int hop = 0; hop < hops(route); hop++) {
      if (victim(route, hop) == square) {
        return true;
      }
    }
    return false;
  }

  private int hopAt(int route, int hop) {
    return data[heads[route] + 1 + hop];
  }
}
