package coach.workspace;

import coach.build.Build;
import coach.course.BadInput;
import coach.course.Sources;
import coach.course.Stage;
import coach.history.History;
import coach.history.KeptVersion;
import coach.history.LearnerFile;
import coach.source.Member;
import coach.source.Outline;
import coach.source.Swap;
import coach.source.Untouched;
import coach.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts other members in a learner's file, for {@code reset}, {@code skip} and {@code restore}. */
public record Rewrite(Workspace workspace, int release) {
  /**
   * What was done.
   *
   * @param kept where the file is kept as it was; null if there was nothing to change
   * @param removed the fields and helpers that went with the stage's members
   * @param isWholeFile whether more than this stage was replaced
   */
  public record Done(@Nullable Path kept, List<String> removed, boolean isWholeFile) {}

  public Done reset(Stage stage) throws IOException {
    if (stage.isProgram()) {
      throw new BadInput(
          "The stages of "
              + stage.track()
              + " share one program, which has no starter to go back to, so nothing was changed. kata restore STAGE brings it back as it was when that stage passed.");
    }
    return put(
        stage,
        workspace.read(stage),
        stage.course().starters().with(stage.course().testStarters()),
        "reset");
  }

  public Done skip(Stage stage) throws IOException {
    if (stage.isProgram()) {
      throw new BadInput(
          "This program is your own design, so no part of ours would fit into it. To work on a later stage first, choose it: kata --stage NUMBER");
    }
    Sources donor =
        stage.isTesting()
            ? new Sources(Map.of(stage.file(), TestFiles.filledIn(stage)))
            : Untouched.markedAsSkipped(stage.course().reference(), Swap.withPartners(stage));
    return put(stage, workspace.read(stage), donor, "skip");
  }

  /** Where the members cannot be told apart, the whole file goes back. */
  public Done restore(Stage stage, KeptVersion version) throws IOException {
    LearnerFile file = workspace.read(stage);
    History history = workspace.history();
    if (stage.isProgram()) {
      return restoreProgram(stage, version);
    }
    String text = history.text(version);
    boolean isExactUndo =
        version.event().endsWith(" " + stage.id()) && version.gaveWayTo(file.bytes());
    boolean isDamaged =
        !stage.isTesting()
            && (Outline.of(stage.course(), stage.file(), text).isEmpty()
                || Outline.of(stage.course(), stage.file(), file.text()).isEmpty());
    if (isExactUndo || isDamaged) {
      Path kept = file.replace(history.content(version), "restore " + stage.id()).orElse(null);
      return new Done(kept, removed(stage, file.text(), text), isDamaged);
    }
    return put(stage, file, new Sources(Map.of(stage.file(), Swap.only(stage, text))), "restore");
  }

  /** Each of its files that was kept together with this one. Any others stay. */
  private Done restoreProgram(Stage stage, KeptVersion version) throws IOException {
    Path kept = null;
    for (KeptVersion each : workspace.history().keptWith(stage, version)) {
      kept =
          LearnerFile.read(workspace.root(), each.path())
              .replace(workspace.history().content(each), "restore " + stage.id())
              .orElse(kept);
    }
    return new Done(kept, List.of(), false);
  }

  private Done put(Stage stage, LearnerFile file, Sources donor, String command)
      throws IOException {
    String text =
        stage.isTesting()
            ? donor.text(stage.file()).orElseThrow()
            : swapped(stage, file.text(), donor);
    Path kept = file.replace(text, command + " " + stage.id()).orElse(null);
    return new Done(kept, removed(stage, file.text(), text), false);
  }

  private String swapped(Stage stage, String old, Sources donor) throws IOException {
    String text = old.isBlank() ? stage.course().starters().text(stage.file()).orElseThrow() : old;
    Sources before = stage.course().starters().with(workspace.sources()).with(stage.file(), text);
    Sources after = Swap.of(before, donor, Swap.withPartners(stage));
    mustBreakNothing(stage, before, after);
    return after.text(stage.file()).orElseThrow();
  }

  /** The names of the members that one version of a file has, and the next has not. */
  static List<String> removed(Stage stage, String before, String after) {
    List<String> staying = keys(stage, after);
    return keys(stage, before).stream()
        .filter(key -> !staying.isEmpty() && !staying.contains(key))
        .toList();
  }

  private static List<String> keys(Stage stage, String text) {
    return Outline.evenIfDamaged(stage.course(), stage.file(), text).stream()
        .flatMap(outline -> outline.members().stream())
        .map(Member::key)
        .filter(key -> !key.isEmpty())
        .toList();
  }

  private void mustBreakNothing(Stage stage, Sources before, Sources after) {
    Set<String> now =
        new LinkedHashSet<>(
            Build.trusted(stage.course(), after.neededFor(stage), release).broken());

    now.removeAll(Build.trusted(stage.course(), before.neededFor(stage), release).broken());
    if (!now.isEmpty()) {
      throw new BadInput(
          "Nothing was changed, because "
              + now.iterator().next()
              + " is in the way: it would not compile with the new members of "
              + stage.mention()
              + ".");
    }
  }
}
