package org.kibitz.cli;

import java.awt.AWTError;
import java.awt.Desktop;
import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameKinds;

/** {@code kibitz web}: serves the browser page and opens it. */
final class WebCommand implements Command {
  private static final int MAX_PORT = 65_535;

  @Override
  public About about() {
    return new About(
        "web", "[options]", "Open the bridge solver in a browser", "--port 8052 --no-open");
  }

  @Override
  public Options options(GameKinds kinds) {
    return new Options()
        .addOption(
            Arguments.valued("port", "N", "The port on this machine (default: any free one)"))
        .addOption(Arguments.flag("no-open", "Only print the address"));
  }

  @Override
  public void run(Arguments arguments, Console console) throws IOException {
    int port = arguments.number("port", 0, 0);
    if (port > MAX_PORT) {
      throw new UsageException("--port takes a number up to " + MAX_PORT);
    }
    if (!arguments.words().isEmpty()) {
      throw new UsageException("give files to the page, not to this command");
    }
    try (var server = new SiteServer(port)) {
      console.line(server.address().toString());
      console.flush();
      boolean opened = !arguments.has("no-open") && browse(server.address());
      console.message((opened ? "" : "Open that address in a browser. ") + "Press Ctrl-C to stop.");
      Thread.currentThread().join();
    } catch (BindException e) {
      console.fail("cannot use port " + port + ": " + e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static boolean browse(URI address) {
    try {
      Desktop.getDesktop().browse(address);
      return true;
    } catch (IOException | UnsupportedOperationException | AWTError | LinkageError e) {
      // There is no desktop, or no browser on it.
      return false;
    }
  }
}
