package coach.author;

import static java.util.stream.Collectors.joining;

import coach.check.Clues;
import coach.check.Fact;
import coach.check.Inputs;
import coach.check.Values;
import coach.result.Input;
import coach.sandbox.Fields;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists of lines to type. */
public record Dialogues(List<List<String>> all) {
  static List<String> linesOf(@Nullable Object input) {
    if (input instanceof Pairs.Pair<?, ?> pair) {
      return Stream.of(pair.first(), pair.second())
          .flatMap(part -> linesOf(part).stream())
          .toList();
    }
    boolean isMany =
        input instanceof Collection<?> || (input != null && input.getClass().isArray());
    return isMany
        ? Fields.items(input).stream().flatMap(item -> linesOf(item).stream()).toList()
        : List.of(String.valueOf(input));
  }

  /** Each with these lines after it, such as the one that quits. */
  public Dialogues endingWith(String... lines) {
    return new Dialogues(
        all.stream()
            .map(typed -> Stream.concat(typed.stream(), Stream.of(lines)).toList())
            .toList());
  }

  public Dialogues where(Predicate<List<String>> keep) {
    return new Dialogues(all.stream().filter(keep).toList());
  }

  Inputs<List<String>> inputs(boolean areRuns) {
    List<Fact<List<String>>> facts =
        all.stream()
            .flatMap(List::stream)
            .distinct()
            .limit(30)
            .map(
                line ->
                    new Fact<List<String>>(
                        (line.isEmpty() ? "an empty line" : Values.show(line)) + " is typed",
                        typed -> typed.contains(line)))
            .toList();
    return new Inputs<>(
        "dialogue",
        all,
        (call, lines) -> {
          Input.Typing typing = new Input.Typing(lines, false);
          return areRuns
              ? Input.ofRun(Input.Picture.NONE, typing)
              : new Input(
                  call,
                  Map.of(
                      "input",
                      lines.stream().map(Values::show).collect(joining(", ", "typing(", ")"))),
                  Input.Picture.NONE,
                  typing,
                  Input.Then.NOTHING);
        },
        () -> new Clues<>(facts, List.of(), List.of(), List.of()));
  }
}
