package org.kibitz.web;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.rules.Seat;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSMapLike;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.core.JSString;

/** Builds a plain JavaScript object, which a worker can post as it is. */
final class Js {
  private final JSMapLike<@Nullable JSObject> fields = JSObjects.create();

  /** Sets a field to another of these, a list, a number, a boolean, null, or anything's text. */
  Js with(String name, @Nullable Object value) {
    fields.set(name, value(value));
    return this;
  }

  JSObject object() {
    return fields;
  }

  static <T> List<Object> each(List<T> items, Function<T, Object> describe) {
    List<Object> described = new ArrayList<>();
    for (T item : items) {
      described.add(describe.apply(item));
    }
    return described;
  }

  /** An object with a field for each seat's letter. */
  static Js bySeat(Function<Seat, Object> describe) {
    var seats = new Js();
    for (Seat seat : Seat.ALL) {
      seats.with(String.valueOf(seat.letter()), describe.apply(seat));
    }
    return seats;
  }

  private static @Nullable JSObject value(@Nullable Object value) {
    return switch (value) {
      case null -> null;
      case Js nested -> nested.fields;
      case Integer number -> JSNumber.valueOf(number.intValue());
      case Boolean truth -> JSBoolean.valueOf(truth.booleanValue());
      case Seat seat -> JSString.valueOf(String.valueOf(seat.letter()));
      case List<?> items -> array(items);
      default -> JSString.valueOf(value.toString());
    };
  }

  static JSObject array(List<?> items) {
    var array = new JSArray<@Nullable JSObject>();
    for (Object item : items) {
      array.push(value(item));
    }
    return array;
  }
}
