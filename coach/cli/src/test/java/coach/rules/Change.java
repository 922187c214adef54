package coach.rules;

import static coach.proof.Trials.COURSE;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import coach.course.DataFile;
import coach.course.Sources;
import coach.course.Stage;
import coach.source.Member;
import coach.source.Outline;
import coach.source.Snippet;
import coach.source.Swap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An entry of a file in course/catalogue: a few changes to one stage of the reference. Each {@code
 * from} is replaced by its {@code to}. Any white space matches any other.
 */
record Change(DataFile data) {
  static List<Change> in(String file) throws IOException {
    String text = Files.readString(Path.of("..", "..", "course", "catalogue").resolve(file));
    return DataFile.parse(text).texts().stream().map(DataFile::parse).map(Change::new).toList();
  }

  Stage stage() {
    return COURSE.find(data.value("stage").orElseThrow());
  }

  String rule() {
    return data.value("rule").orElseThrow();
  }

  Sources sources() {
    String members =
        Swap.excerpt(COURSE.reference(), stage()).replaceAll("(?s)/\\*.*?\\*/|//[^\n]*", "");
    for (int i = 0; i < data.values("from").size(); i++) {
      String from =
          Stream.of(data.values("from").get(i).split(" "))
              .map(Pattern::quote)
              .collect(joining("\\s+"));
      assertThat(members).containsPattern(from);
      members =
          members.replaceFirst(
              from, Matcher.quoteReplacement(data.values("to").get(i).replace("\\n", "\n")));
    }
    String text = COURSE.reference().text(stage().file()).orElseThrow();
    // Partners are swapped together, so the other's members must be there too.
    for (String partner : stage().partners().stream().map(Stage::id).toList()) {
      Outline outline = Outline.of(COURSE, stage().file(), text).orElseThrow();
      for (Member member : outline.members()) {
        boolean isThere =
            members.contains(member.in(text).lines().findFirst().orElseThrow().strip());
        boolean belongs =
            member.kind() == Member.Kind.FIELD
                || outline.ownedBy(COURSE.find(partner)).contains(member);
        members += belongs && !isThere ? "\n" + member.in(text) : "";
      }
    }
    return Swap.of(
            COURSE.reference(), Snippet.asFileOf(stage(), members), Swap.withPartners(stage()))
        .neededFor(stage());
  }

  @Override
  public String toString() {
    return stage().id() + " " + rule();
  }
}
