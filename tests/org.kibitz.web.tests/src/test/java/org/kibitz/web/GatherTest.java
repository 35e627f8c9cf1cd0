package org.kibitz.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;

class GatherTest {
  @Test
  void agreesWithTheJdk() {
    var random = new Random(3);
    for (int i = 0; i < 100_000; i++) {
      long bits = random.nextLong();
      long mask =
          (i % 9 == 0 ? -1 : random.nextLong()) >>> random.nextInt(64) << random.nextInt(64);
      assertEquals(Long.compress(bits, mask), Gather.compress(bits, mask));
      assertEquals(Long.expand(bits, mask), Gather.expand(bits, mask));
    }
  }
}
