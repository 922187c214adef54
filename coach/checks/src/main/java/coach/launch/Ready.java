package coach.launch;

import java.io.IOException;
import java.nio.file.Path;

/** What a launch script asks first. It exits with 0 if the jar can be run as it is. */
public final class Ready {
  private Ready() {}

  /** Takes the workspace, and the command that is about to be run. */
  public static void main(String[] args) throws IOException, InterruptedException {
    KataJar jar = new KataJar(Path.of(args[0]));
    if (!jar.isFreshFor(args[1])) {
      System.exit(1);
    }
    ClassData.ofJar(jar.file()).renewIfStale();
  }
}
