package org.kibitz.notation.io;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Loads eight bytes as one number. It stands apart so that the browser's build can replace it. */
final class Longs {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Longs() {}

  static long at(byte[] bytes, int index) {
    return (long) LONGS.get(bytes, index);
  }
}
