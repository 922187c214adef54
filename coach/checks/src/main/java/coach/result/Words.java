package coach.result;

import static java.util.stream.Collectors.joining;

import coach.course.Text;
import java.io.Serializable;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Sentences that keep the lines they speak of as data, so that a notebook can number them its own
 * way, and a report can group them whatever the line.
 *
 * @param kind the name of the wording that they were made from, or ""
 */
public record Words(String kind, List<Part> parts) implements Serializable {
  /** Some text, and then perhaps a line, with or without the name of its file. */
  public record Part(String text, @Nullable Place place, boolean withFile) implements Serializable {
    String mention() {
      return place == null
          ? ""
          : withFile || place.line() == 0 ? place.mention() : "line " + place.line();
    }
  }

  /** Joins text, other words, and places, each of which reads "line 7 of Main.java". */
  public static Words of(Object... pieces) {
    String kind =
        Stream.of(pieces)
            .map(piece -> piece instanceof Words words ? words.kind : "")
            .collect(joining());
    return new Words(kind, Stream.of(pieces).flatMap(Words::partsOf).toList());
  }

  public Words ofKind(String name) {
    return new Words(name, parts);
  }

  /** Reads "line 7". */
  public static Words line(Place place) {
    return new Words("", List.of(new Part("", place, false)));
  }

  private static Stream<Part> partsOf(Object piece) {
    if (piece instanceof Words words) {
      return words.parts.stream();
    }
    return Stream.of(
        piece instanceof Place place
            ? new Part("", place, true)
            : new Part(Text.safe(piece.toString()), null, false));
  }

  Words moved(UnaryOperator<Place> move) {
    return new Words(
        kind,
        parts.stream()
            .map(
                part ->
                    part.place() == null
                        ? part
                        : new Part(part.text(), move.apply(part.place()), part.withFile()))
            .toList());
  }

  /** What two students' causes have in common, if they made the same mistake. */
  public String withoutPlaces() {
    return parts.stream().map(Part::text).collect(joining());
  }

  @Override
  public String toString() {
    return parts.stream().map(part -> part.text() + Text.safe(part.mention())).collect(joining());
  }
}
