package coach.cli;

import coach.workspace.Jupyter;
import coach.workspace.Packed;
import coach.workspace.Workspace;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "notebook",
    description = "Open the notebooks in JupyterLab, setting it up if need be.",
    footer = "%nExample: kata notebook --no-browser")
final class NotebookCommand implements Callable<Integer> {
  @Option(names = "--no-browser", description = "Only print the address to open.")
  private boolean noBrowser;

  @Override
  public Integer call() throws IOException, InterruptedException {
    int status = new Jupyter(Workspace.find(Packed.course()), Out::say).open(!noBrowser);
    return status == 0 ? Kata.PASSED : Kata.WRONG_USAGE;
  }
}
