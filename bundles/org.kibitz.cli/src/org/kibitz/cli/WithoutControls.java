package org.kibitz.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Puts a question mark for each character that a terminal reading UTF-8 would obey. */
final class WithoutControls extends FilterOutputStream {
  /** In UTF-8 the controls from U+0080 to U+009F are this byte and then their own value. */
  private static final int HIGH_CONTROL_LEAD = 0xC2;

  private static final int FIRST_HIGH_CONTROL = 0x80;

  private int previous;

  WithoutControls(OutputStream out) {
    super(out);
  }

  @Override
  public void write(int value) throws IOException {
    out.write(harmless(value & 0xFF));
  }

  @Override
  @NonNullByDefault({})
  public void write(byte[] data, int from, int length) throws IOException {
    byte[] safe = new byte[length];
    for (int index = 0; index < length; index++) {
      safe[index] = (byte) harmless(Byte.toUnsignedInt(data[from + index]));
    }
    out.write(safe);
  }

  private int harmless(int value) {
    boolean afterLead = previous == HIGH_CONTROL_LEAD;
    previous = value;
    if (!Character.isISOControl(value) || value == '\n' || value == '\r' || value == '\t') {
      return value;
    }
    // The lead byte has gone out already, and with this one it makes an inverted question mark.
    return value < FIRST_HIGH_CONTROL ? '?' : afterLead ? '¿' : value;
  }
}
