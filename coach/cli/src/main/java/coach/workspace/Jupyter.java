package coach.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import coach.course.BadInput;
import coach.course.Disk;
import coach.course.Resources;
import com.google.gson.JsonParseException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Finds a JupyterLab with the IJava kernel, or builds one under {@code .kata/}, and starts it. */
public record Jupyter(Workspace workspace, Consumer<String> say) {
  private static final List<String> INSTALLERS = List.of("micromamba", "mamba", "conda");

  /** Gives JupyterLab's exit status, once it has been stopped. */
  public int open(boolean inBrowser) throws IOException, InterruptedException {
    List<String> lab = new ArrayList<>(find());
    lab.addAll(List.of("lab", "--ip=127.0.0.1", "--LabApp.default_url=/lab/tree/notebooks"));
    // Once it is set up, it needs no network.
    lab.add("--LabApp.extension_manager=readonly");
    lab.add("--LabApp.news_url=None");
    lab.add("--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate");
    if (!inBrowser) {
      lab.add("--no-browser");
    }
    if ("root".equals(System.getProperty("user.name"))) {
      lab.add("--allow-root");
    }
    Disk.write(
        defaults().resolve("labconfig/default_setting_overrides.json"),
        Resources.text("coach/notebook/lab-settings.json"));
    offerRenewedWorkbook();
    say.accept("Starting JupyterLab. To stop it, press Ctrl-C.");
    Process server = process(lab).inheritIO().start();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server)));
    return server.waitFor();
  }

  /**
   * A clone's workbook never changes in git, so that a pull cannot meet a learner's cells. Jupyter
   * is shown it with today's words, which reach the file only with the learner's first change.
   */
  void offerRenewedWorkbook() throws IOException {
    Disk.write(
        defaults().resolve("jupyter_server_config.py"),
        Resources.text("coach/notebook/jupyter_server_config.py"));
    try {
      String old = Files.readString(workspace.root().resolve(CourseFiles.WORKBOOK));
      Disk.write(
          defaults().resolve("workbook-renewed.json"), Cells.renewed(workspace.course(), old));
      Disk.write(defaults().resolve("workbook-before.json"), old);
    } catch (IOException | JsonParseException e) {
      // A workbook that is gone or damaged is left alone, and the other notebooks still open.
    }
  }

  /** Ctrl-C ends this program at once, and Jupyter would be left asking whether to stop. */
  private static void stop(Process server) {
    server.destroy();
    server.onExit().join();
  }

  private List<String> find() throws IOException, InterruptedException {
    String python = File.separatorChar == '/' ? "bin/python" : "python.exe";
    List<String> own = List.of(environment().resolve(python).toString(), "-m", "jupyter");
    if (hasIJava(List.of("jupyter"))) {
      return List.of("jupyter");
    } else if (!hasIJava(own) && !(install() && hasIJava(own))) {
      throw new BadInput(
          "Jupyter could not be set up, for the reason above: delete "
              + environment()
              + ", and try again.");
    }
    return own;
  }

  private boolean hasIJava(List<String> jupyter) throws InterruptedException {
    return output(jupyter, "kernelspec", "list", "--json")
            .filter(kernels -> kernels.matches("(?is).*\"java\":.*ijava.*"))
            .isPresent()
        && output(jupyter, "lab", "--version").isPresent();
  }

  private boolean install() throws IOException, InterruptedException {
    for (String installer : INSTALLERS) {
      if (output(List.of(installer), "--version").isPresent()) {
        say.accept(
            "Setting up Jupyter and IJava with " + installer + ". This takes a few minutes, once.");
        String file = "notebooks/environment.yml";
        List<String> create =
            List.of(
                installer, "env", "create", "-q", "-y", "-p", environment().toString(), "-f", file);
        return process(create).inheritIO().start().waitFor() == 0;
      }
    }
    throw new BadInput(
        "The notebooks need micromamba, which sets up Jupyter for you: install it, and run this again.");
  }

  /** What a command prints, if it is there and succeeds. */
  private Optional<String> output(List<String> program, String... words)
      throws InterruptedException {
    try {
      Process process =
          process(Stream.concat(program.stream(), Stream.of(words)).toList())
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
      return process.waitFor() == 0 ? Optional.of(printed) : Optional.empty();
    } catch (IOException notInstalled) {
      return Optional.empty();
    }
  }

  /** The kernel runs the first java on the PATH, which should be the one that kata runs on. */
  private ProcessBuilder process(List<String> command) {
    ProcessBuilder builder = new ProcessBuilder(command).directory(workspace.root().toFile());
    String java = Path.of(System.getProperty("java.home"), "bin") + File.pathSeparator;
    builder
        .environment()
        .replaceAll((name, value) -> name.equalsIgnoreCase("PATH") ? java + value : value);
    Map<String, String> settings = builder.environment();
    // The kernel's own limit would also cut short a notebook's first cell, on a slow machine.
    if (!settings.containsKey("IJAVA_TIMEOUT")) {
      settings.putIfAbsent("KATA_CELL_SECONDS", "30");
    }
    settings.merge(
        "IJAVA_STARTUP_SCRIPT",
        Resources.text("coach/notebook/startup.jsh"),
        (own, ours) -> own + "\n" + ours);
    settings.merge(
        "JUPYTER_CONFIG_PATH",
        defaults().toString(),
        (own, ours) -> own + File.pathSeparator + ours);
    return builder;
  }

  /** JupyterLab reads default settings here. A user's own go before them. */
  private Path defaults() {
    return workspace.own("jupyter-defaults");
  }

  private Path environment() {
    return workspace.own("jupyter");
  }
}
